import type { ResultOf } from 'gql.tada';
import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { Panel } from '../page/notices.tsx';
import {
  account,
  beginSession,
  graphql,
  newRequestId,
  SessionFields,
  useAction,
} from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Field, Form, Refusal, useFlag } from '../ui/index.ts';
import { quit } from './quit.tsx';

const Enter = graphql(
  `
    mutation Enter($input: CredentialsInput!, $isNew: Boolean!) {
      register(input: $input) @include(if: $isNew) {
        ...SessionFields
      }
      signIn(input: $input) @skip(if: $isNew) {
        ...SessionFields
      }
    }
  `,
  [SessionFields],
);

const ResetPassword = graphql(
  `
    mutation ResetPassword($input: ResetPasswordInput!) {
      resetPassword(input: $input) {
        ...SessionFields
      }
    }
  `,
  [SessionFields],
);

/** The masthead's link says where to go back to, such as an invitation. */
const useOrigin = () => useHistoryState<{ from?: string } | null>();

/** Leaves the guest's tables and games first, since nobody can come back to them. */
async function switchTo(session: ResultOf<typeof SessionFields>): Promise<void> {
  await quit();
  beginSession(session);
}

function GoBackIfRegistered() {
  const cameFrom = useOrigin()?.from ?? '/';
  return useObservable(account)?.kind === 'REGISTERED' && <Redirect href={cameFrom} replace />;
}

function Credentials({ isNew }: { isNew: boolean }) {
  const me = useObservable(account);
  const [typedName, setName] = useState<string | null>(null);
  const [password, setPassword] = useState('');
  // One for all tries, so that a registration whose answer was lost does not find its name taken.
  const [requestId] = useState(isNew ? newRequestId : null);
  const { send, busy, refusal } = useAction();
  const username = typedName ?? (isNew && me ? me.username : '');

  async function enter() {
    const data = await send(Enter, { input: { username, password, requestId }, isNew });
    if (data?.register) beginSession(data.register);
    if (data?.signIn) await switchTo(data.signIn);
  }

  return (
    <Form onSubmit={enter}>
      <Field
        label="Username"
        value={username}
        onChange={setName}
        autoComplete="username"
        autoCapitalize="none"
        dir="auto"
        autoFocus
        required
      />
      <Field
        label="Password"
        type="password"
        hint={
          isNew ? 'At least 8 characters. Only this server’s operator can reset it.' : undefined
        }
        value={password}
        onChange={setPassword}
        autoComplete={isNew ? 'new-password' : 'current-password'}
        required
      />
      <Refusal message={refusal} />
      <button className="primary" disabled={busy}>
        {isNew ? 'Register' : 'Sign in'}
      </button>
    </Form>
  );
}

function Reset() {
  const [code, setCode] = useState('');
  const [newPassword, setNewPassword] = useState('');
  const { send, busy, refusal } = useAction();

  async function reset() {
    const data = await send(ResetPassword, { input: { code: code.trim(), newPassword } });
    if (data) await switchTo(data.resetPassword);
  }

  return (
    <Form onSubmit={reset}>
      <Field
        label="Reset code"
        hint="Ask whoever runs this server for one. It works once, within a day."
        value={code}
        onChange={setCode}
        autoComplete="one-time-code"
        autoCapitalize="none"
        autoFocus
        required
      />
      <Field
        label="New password"
        type="password"
        hint="At least 8 characters."
        value={newPassword}
        onChange={setNewPassword}
        autoComplete="new-password"
        required
      />
      <Refusal message={refusal} />
      <button className="primary" disabled={busy}>
        Set the password and sign in
      </button>
    </Form>
  );
}

export function Register() {
  const me = useObservable(account);
  return (
    <Panel title="Register">
      <GoBackIfRegistered />
      <p className="quiet">
        {me && 'Your games, unlocks and bots stay yours. '}A password keeps your name for you, and
        lets you play from any device.
      </p>
      <Credentials isNew />
      <p>
        Already registered?{' '}
        <Link href="/sign-in" state={useOrigin()} replace>
          Sign in
        </Link>
      </p>
    </Panel>
  );
}

export function SignIn() {
  const me = useObservable(account);
  const [isResetting, startReset, endReset] = useFlag();
  return (
    <Panel title="Sign in">
      <GoBackIfRegistered />
      {me?.kind === 'GUEST' && (
        <p className="quiet">
          This leaves the guest <bdi>{me.username}</bdi> behind, and resigns any game that they are
          in. Register instead to keep that guest’s games and bots.
        </p>
      )}
      {isResetting ? <Reset /> : <Credentials isNew={false} />}
      <p>
        {isResetting ? 'Remembered it?' : 'Forgotten your password?'}{' '}
        <button className="link" onClick={isResetting ? endReset : startReset}>
          {isResetting ? 'Use your password' : 'Use a reset code'}
        </button>
      </p>
      <p>
        No account yet?{' '}
        <Link href="/register" state={useOrigin()} replace>
          Register
        </Link>
        , or <Link href="/">play as a guest</Link>.
      </p>
    </Panel>
  );
}
