import { useState } from 'react';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { token } from '../server/token.ts';
import { useAction } from '../server/use-action.ts';

export const SignInAsGuest = graphql(`
  mutation SignInAsGuest($username: String!) {
    signInAsGuest(input: { username: $username }) {
      token
    }
  }
`);

export function NameForm({ action }: { action: string }) {
  const [username, setUsername] = useState('');
  const { send, busy, refusal } = useAction();

  async function signIn() {
    const data = await send(SignInAsGuest, { username });
    if (data) token.set(data.signInAsGuest.token);
  }

  return (
    <form
      className="name-form"
      onSubmit={(event) => {
        event.preventDefault();
        void signIn();
      }}
    >
      <label htmlFor="name">Your name</label>
      <div className="row">
        <input
          id="name"
          value={username}
          onChange={(event) => {
            setUsername(event.target.value);
          }}
          autoComplete="nickname"
          dir="auto"
          autoFocus
          required
        />
        <button className="primary" disabled={busy}>
          {action}
        </button>
      </div>
      <Refusal sentence={refusal} />
    </form>
  );
}
