import { useGuestAction } from '../account/guest.tsx';
import { graphql, token } from '../server/index.ts';
import { Persisted } from '../state.ts';

const CreateBot = graphql(`
  mutation CreateBot($username: String!) {
    createBot(input: { username: $username }) {
      token
      account {
        id
      }
    }
  }
`);

/** By bot id. The server shows a token only once, so this tab keeps it until sign-out. */
export const botTokens = new Persisted<Partial<Record<string, string>>>(
  'wardroom.bots',
  {},
  { perTab: true },
);

token.listen(() => {
  if (token.get() === null) botTokens.set({});
});

/** `issue` creates the named bot, or replaces its token, and returns its id. */
export function useBotToken() {
  const { send, busy, refusal } = useGuestAction();

  async function issue(username: string): Promise<string | undefined> {
    const session = (await send(CreateBot, { username }))?.createBot;
    if (session) botTokens.set({ ...botTokens.get(), [session.account.id]: session.token });
    return session?.account.id;
  }

  return { issue, busy, refusal };
}
