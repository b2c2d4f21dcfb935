import { useLocation } from 'wouter';
import { usePathname } from 'wouter/use-browser-location';
import { useGuestAction } from '../account/guest.tsx';
import type { Level } from '../modes/level-buttons.tsx';
import type { Mode, Settings } from '../modes/mode.ts';
import { loadScreens } from '../modes/use-screens.ts';
import { graphql, newRequestId } from '../server/index.ts';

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

export const versusBots = (mode: Mode, level: Level, settings: Settings): Settings =>
  mode.versusBots?.(level, settings) ?? { houseBots: [level] };

export function useCreateGame(mode: Mode, settings: Settings = {}) {
  const [, navigate] = useLocation();
  const path = usePathname();
  const { send, busy, refusal } = useGuestAction();

  /** Does not navigate if the user has left this page while waiting for the answer. */
  function enter({ id }: { id: string }) {
    if (location.pathname === path) navigate(`/games/${id}`);
  }

  async function create(overrides: Settings, onCreated?: (gameId: string) => void) {
    loadScreens(mode);
    const input = { ...settings, ...overrides, mode: mode.name, requestId: newRequestId() };
    const data = await send(CreateGame, { input });
    if (!data) return;
    onCreated?.(data.createGame.game.id);
    enter(data.createGame.game);
  }

  async function quickPlay() {
    loadScreens(mode);
    const input = { mode: mode.name, usualRulesOnly: true, requestId: newRequestId() };
    const data = await send(QuickPlay, { input });
    if (data) enter(data.quickPlay.game);
  }

  function playComputer(level: Level) {
    void create(versusBots(mode, level, settings));
  }

  return { busy, refusal, create, quickPlay, playComputer };
}
