import { beginSession, graphql, SessionFields, token, useAction } from '../server/index.ts';
import { Observable, useObservable } from '../state.ts';
import { Field, Form, Refusal } from '../ui/index.ts';

export const SignInAsGuest = graphql(
  `
    mutation SignInAsGuest($username: String!) {
      signInAsGuest(input: { username: $username }) {
        ...SessionFields
      }
    }
  `,
  [SessionFields],
);

const typedName = new Observable('');
const defaultName = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;

/** Shared, so that Enter and a quick click on a button create only one guest. */
let signingIn: Promise<boolean> | null = null;

type Send = ReturnType<typeof useAction>['send'];

async function signIn(send: Send): Promise<boolean> {
  const data = await send(SignInAsGuest, { username: typedName.get().trim() || defaultName });
  signingIn = null;
  if (!data) return false;
  beginSession(data.signInAsGuest);
  typedName.set('');
  return true;
}

const ensureGuest = async (send: Send) => token.get() !== null || (signingIn ??= signIn(send));

/** Like `useAction`, but someone without a name first becomes a guest. */
export function useGuestAction() {
  const action = useAction();
  const signInOnce = () => ensureGuest(action.send);
  const send: Send = async (mutation, variables) =>
    (await signInOnce()) ? action.send(mutation, variables) : null;

  return { ...action, send, signInOnce };
}

/** The name for a new guest. Enter signs in, or calls `onEnter` if that is given. */
export function NameField({ onEnter }: { onEnter?: (() => unknown) | undefined }) {
  const [name, isSignedIn] = [useObservable(typedName), useObservable(token) !== null];
  const { signInOnce, refusal } = useGuestAction();
  if (isSignedIn) return null;
  return (
    <Form onSubmit={onEnter ?? signInOnce}>
      <Field
        label="Your name"
        value={name}
        placeholder={defaultName}
        autoComplete="nickname"
        dir="auto"
        onChange={(text) => {
          typedName.set(text);
        }}
      />
      <Refusal message={refusal} />
    </Form>
  );
}
