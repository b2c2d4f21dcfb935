import { useGuestAction } from '../account/guest.tsx';
import { token } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { Persisted } from '../persisted.ts';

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

/** By bot. The server shows a token once, so this tab keeps it until its owner quits. */
export const botTokens = new Persisted<Partial<Record<string, string>>>(
  'wardroom.bots',
  {},
  { perTab: true },
);

token.listen(() => {
  if (token.get() === null) botTokens.set({});
});

/** `issue` makes the bot of that name, or gives it a new token, and gives its id. */
export function useBotToken() {
  const { send, busy, refusal } = useGuestAction();

  async function issue(username: string): Promise<string | undefined> {
    const session = (await send(CreateBot, { username }))?.createBot;
    if (session) botTokens.set({ ...botTokens.get(), [session.account.id]: session.token });
    return session?.account.id;
  }

  return { issue, busy, refusal };
}
