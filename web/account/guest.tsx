import { Field, Form } from '../ui/form.tsx';
import { Refusal } from '../page/notices.tsx';
import { beginSession, SessionFields, token } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { useAction } from '../server/use-action.ts';
import { useWatched, Watched } from '../state/observable.ts';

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

const typedName = new Watched('');
const spareName = `Guest ${1000 + Math.floor(Math.random() * 9000)}`;

/** Shared, so that Enter in the name and a quick press on a button make one guest. */
let naming: Promise<boolean> | null = null;

type Send = ReturnType<typeof useAction>['send'];

async function signIn(send: Send): Promise<boolean> {
  const data = await send(SignInAsGuest, { username: typedName.get().trim() || spareName });
  naming = null;
  if (!data) return false;
  beginSession(data.signInAsGuest);
  typedName.set('');
  return true;
}

const nameOnce = async (send: Send) => token.get() !== null || (naming ??= signIn(send));

/** Like `useAction`, but someone without a name first becomes a guest. */
export function useGuestAction() {
  const action = useAction();
  const beNamed = () => nameOnce(action.send);
  const send: Send = async (mutation, variables) =>
    (await beNamed()) ? action.send(mutation, variables) : null;

  return { ...action, send, beNamed };
}

/** Asks for the name that `useGuestAction` takes. Enter takes it at once, unless it does more. */
export function NameField({ onEnter }: { onEnter?: (() => unknown) | undefined }) {
  const [name, isNamed] = [useWatched(typedName), useWatched(token) !== null];
  const { beNamed, refusal } = useGuestAction();
  if (isNamed) return null;
  return (
    <Form onSubmit={onEnter ?? beNamed}>
      <Field
        label="Your name"
        value={name}
        placeholder={spareName}
        autoComplete="nickname"
        dir="auto"
        onChange={(text) => {
          typedName.set(text);
        }}
      />
      <Refusal sentence={refusal} />
    </Form>
  );
}
