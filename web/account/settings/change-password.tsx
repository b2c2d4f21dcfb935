import { useState } from 'react';
import { graphql, useAction } from '../../server/index.ts';
import { Field, Form, Refusal } from '../../ui/index.ts';

// This browser's session goes on, so the new token is not needed.
const Change = graphql(`
  mutation ChangePassword($input: ChangePasswordInput!) {
    changePassword(input: $input) {
      __typename
    }
  }
`);

export function ChangePassword({ username }: { username: string }) {
  const [oldPassword, setOld] = useState('');
  const [newPassword, setNew] = useState('');
  const [isChanged, setChanged] = useState(false);
  const { send, busy, refusal } = useAction();

  async function change() {
    const data = await send(Change, { input: { oldPassword, newPassword } });
    setChanged(data !== null);
    if (!data) return;
    setOld('');
    setNew('');
  }

  return (
    <section className="card" aria-label="Change password">
      <h2>Change your password</h2>
      <Form onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={username} />
        <Field
          label="Present password"
          type="password"
          value={oldPassword}
          onChange={setOld}
          autoComplete="current-password"
          required
        />
        <Field
          label="New password"
          type="password"
          hint="At least 8 characters."
          value={newPassword}
          onChange={setNew}
          autoComplete="new-password"
          required
        />
        <Refusal message={refusal} />
        {isChanged && (
          <p role="status">Your password is changed, and your other devices are signed out.</p>
        )}
        <button className="primary" disabled={busy}>
          Change password
        </button>
      </Form>
    </section>
  );
}
