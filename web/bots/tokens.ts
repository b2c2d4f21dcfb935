import { useQuery } from 'urql';
import { useGuestAction } from '../account/guest.tsx';
import { graphql } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { usePolling } from '../ui/index.ts';
import { botTokens } from './kept-tokens.ts';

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

const TokenHolder = graphql(`
  query TokenHolder($token: String!) {
    tokenHolder(token: $token) {
      id
    }
  }
`);

/** The bot's token, if this browser has it and it still works. It may have been replaced elsewhere. */
export function useLiveToken(botId: string) {
  const kept = useObservable(botTokens)[botId];
  const [{ data, error, operation }, refresh] = useQuery({
    query: TokenHolder,
    variables: { token: kept ?? '' },
    pause: kept === undefined,
  });
  const isLive = data?.tokenHolder?.id === botId && operation?.variables.token === kept;
  usePolling(refresh, isLive || error !== undefined);
  return { token: isLive ? kept : undefined, isChecking: kept !== undefined && !data && !error };
}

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
