import { useState } from 'react';
import { type Account, graphql, token, useAction } from '../../server/index.ts';
import { Confirm, Field, useFlag } from '../../ui/index.ts';

const EndSessions = graphql(`
  mutation SignOutEverywhere {
    signOutEverywhere
  }
`);

export const Delete = graphql(`
  mutation DeleteAccount($input: DeleteAccountInput!) {
    deleteAccount(input: $input)
  }
`);

/** The server closes the socket, and with it the session, maybe before its answer arrives. */
function hasEnded(answer: unknown): boolean {
  if (answer !== null) token.set(null);
  return token.get() === null;
}

export function SignOutEverywhere({ onDone }: { onDone: () => void }) {
  const [isAsking, ask, close] = useFlag();
  const { send, busy, refusal } = useAction();

  async function signOut() {
    if (hasEnded(await send(EndSessions, {}))) onDone();
  }

  return (
    <section className="card" aria-label="Devices">
      <h2>Devices</h2>
      <p className="quiet">Left signed in on a computer that is not yours?</p>
      <button onClick={ask}>Sign out everywhere</button>
      {isAsking && (
        <Confirm
          title="Sign out everywhere?"
          confirm="Sign out"
          busy={busy}
          refusal={refusal}
          onCancel={close}
          onConfirm={signOut}
        >
          <p className="quiet">
            Every device is signed out, this one too. Your games run on, and your bots keep their
            tokens.
          </p>
        </Confirm>
      )}
    </section>
  );
}

export function DeleteAccount({ me, onDone }: { me: Account; onDone: () => void }) {
  const [isAsking, ask, close] = useFlag();
  const [password, setPassword] = useState('');
  const { send, busy, refusal } = useAction();
  const hasPassword = me.kind === 'REGISTERED';

  async function remove() {
    if (hasEnded(await send(Delete, { input: hasPassword ? { password } : {} }))) onDone();
  }

  return (
    <section className="card" aria-label="Delete account">
      <h2>Delete your account</h2>
      <p className="quiet">
        Your name, ratings, scores and bots go for good. Others keep their games with you, in which
        you show as [deleted].
      </p>
      <button className="danger" onClick={ask}>
        Delete account
      </button>
      {isAsking && (
        <Confirm
          title="Delete your account?"
          cancel="Keep it"
          confirm="Delete for good"
          busy={busy}
          refusal={refusal}
          onCancel={close}
          onConfirm={remove}
        >
          <p className="quiet">
            This deletes <bdi>{me.username}</bdi> and its bots, and resigns their games. It cannot
            be undone.
          </p>
          {hasPassword && (
            <Field
              label="Your password"
              type="password"
              value={password}
              onChange={setPassword}
              autoComplete="current-password"
              required
            />
          )}
        </Confirm>
      )}
    </section>
  );
}
