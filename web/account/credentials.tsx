import { useState } from 'react';
import { Link, Redirect } from 'wouter';
import { useHistoryState } from 'wouter/use-browser-location';
import { Panel } from '../page/notices.tsx';
import { account, beginSession, graphql, SessionFields, useAction } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Field, Form, Refusal } from '../ui/index.ts';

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

/** The masthead's link says where to go back to, such as an invitation. */
const useOrigin = () => useHistoryState<{ from?: string } | null>();

function Credentials({ isNew }: { isNew: boolean }) {
  const me = useObservable(account);
  const [typedName, setName] = useState<string | null>(null);
  const cameFrom = useOrigin()?.from ?? '/';
  const [password, setPassword] = useState('');
  const { send, busy, refusal } = useAction();
  const username = typedName ?? (isNew && me ? me.username : '');
  if (me?.kind === 'REGISTERED') return <Redirect href={cameFrom} replace />;

  async function enter() {
    const data = await send(Enter, { input: { username, password }, isNew });
    const session = data?.register ?? data?.signIn;
    if (session) beginSession(session);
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
        hint={isNew ? 'At least 8 characters. It cannot be reset, so keep it safe.' : undefined}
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

export function Register() {
  const me = useObservable(account);
  return (
    <Panel title="Register">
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
  return (
    <Panel title="Sign in">
      {me && (
        <p className="quiet">
          This leaves the guest <bdi>{me.username}</bdi> behind. Register instead to keep that
          guest’s games and bots.
        </p>
      )}
      <Credentials isNew={false} />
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
