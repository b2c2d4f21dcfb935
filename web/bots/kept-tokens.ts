import { token } from '../server/index.ts';
import { Persisted } from '../state.ts';

/** By bot id. The server shows a token only once, so this browser keeps it until sign-out. */
export const botTokens = new Persisted<Partial<Record<string, string>>>('wardroom.bots', {});

export function forgetBotTokensOnSignOut(): void {
  token.listen(() => {
    if (token.get() === null) botTokens.set({});
  });
}
