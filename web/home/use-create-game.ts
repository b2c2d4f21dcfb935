import { useLocation } from 'wouter';
import { useGuestAction } from '../account/guest.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId } from '../server/use-action.ts';
import type { Game } from '../play/game.ts';
import type { Level } from '../modes/level-buttons.tsx';
import type { Terms } from '../modes/mode.ts';
import { modes } from '../modes/registry.ts';
import { loadPlay } from '../modes/use-screens.ts';

export const CreateGame = graphql(`
  mutation CreateGame($input: CreateGameInput!) {
    createGame(input: $input) {
      game {
        id
      }
    }
  }
`);

const QuickPlay = graphql(`
  mutation QuickPlay($input: QuickPlayInput!) {
    quickPlay(input: $input) {
      game {
        id
      }
    }
  }
`);

export const termsAgainst = (mode: Game['mode'], level: Level, terms: Terms): Terms =>
  modes[mode].against?.(level, terms) ?? { houseBots: [level] };

/** The ways to get to a new table. Each goes to it. */
export function useOpening(mode: Game['mode'], terms: Terms = {}) {
  const [path, navigate] = useLocation();
  const { send, busy, refusal } = useGuestAction();

  /** Someone who has gone elsewhere while the answer was on its way stays there. */
  function enter({ id }: { id: string }) {
    if (location.pathname === path) navigate(`/games/${id}`);
  }

  async function create(company: Terms, onOpened?: (gameId: string) => void) {
    loadPlay(mode);
    const input = { ...terms, ...company, mode, requestId: newRequestId() };
    const data = await send(CreateGame, { input });
    if (!data) return;
    onOpened?.(data.createGame.game.id);
    enter(data.createGame.game);
  }

  async function quickPlay() {
    loadPlay(mode);
    const data = await send(QuickPlay, { input: { mode, requestId: newRequestId() } });
    if (data) enter(data.quickPlay.game);
  }

  function playComputer(level: Level) {
    void create(termsAgainst(mode, level, terms));
  }

  return { busy, refusal, create, quickPlay, playComputer };
}
