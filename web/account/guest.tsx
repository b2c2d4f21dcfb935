import { Refusal } from '../page/notices.tsx';
import { beginSession, SessionFields, token } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { useAction } from '../server/use-action.ts';
import { Observable, useObservable } from '../state.ts';
import { Field, Form } from '../ui/form.tsx';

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

/** Shared, so that Enter in the name and a quick press on a button make one guest. */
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

/** Asks for the name that `useGuestAction` takes. Enter takes it at once, unless it does more. */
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
