// What `Game.view` shows of a round, put together from subscriptions, since asking at each tick costs too much.
import { frameOf } from './rules/frame.ts';
import { RANGES, type Settings, tickMs } from './rules/settings.ts';
import type { View } from './rules/view.ts';
import type { Sight } from './rules/world.ts';

export const STATES = `subscription ($gameId: ID!) {
  gameUpdated(gameId: $gameId) {
    game { state { ... on TerritoryState { standings { seat area bestShare eliminations livesLost } } } }
  }
}`;

const SPEEDS = Array.from({ length: RANGES.speed.most }, (_, index) => index + 1);

export function liveView(
  view: { readonly size: number; readonly tickMs: number },
  { standings }: Pick<View, 'standings'>,
  { arena, me }: Sight,
) {
  const speed = SPEEDS.find((each) => tickMs({ speed: each } as Settings) === view.tickMs);
  const live = {
    type: 'TerritoryState',
    settings: { size: view.size, speed },
    standings,
    frame: frameOf(arena, null),
    viewpoint: me.seat,
  };
  return { live, tickMs: view.tickMs };
}
