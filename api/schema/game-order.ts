import type { Ending } from '../../db/export-store.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import type { GameView } from '../engine/table/view.ts';
import { isGameId } from '../runtime/lobby/codes.ts';
import { perSchema } from './builder.ts';

export type GameOrder = 'OPENED' | 'ENDED';

/** Several games can end in one millisecond, so it has the id too. */
export const endingCursor = ({ lastChange, id }: GameView) => `${lastChange}-${id}`;

export function endingIn(after: string | null | undefined): Ending | null {
  if (after == null) return null;
  const [, endedAt, id = ''] = /^(\d{1,15})-(.*)$/.exec(after) ?? [];
  if (isGameId(id)) return { endedAt: Number(endedAt), id };
  const advice = 'pass the endCursor of a page in that order';
  throw new Refusal('BAD_INPUT', `${quoted(after)} is no cursor for \`order: ENDED\`; ${advice}.`);
}

export const gameOrderTypes = perSchema((builder) => ({
  GameOrder: builder.enumType('GameOrder', {
    description: 'How a list of games is sorted. Each order has cursors of its own.',
    values: {
      OPENED: { description: 'The game that was opened last comes first.' },
      ENDED: { description: 'Only finished games, and the one that ended last comes first.' },
    } satisfies Record<GameOrder, object>,
  }),
}));
