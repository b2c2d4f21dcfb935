// What a replay needs of a line. Keys that a later release adds are passed over.
import { z } from 'zod';
import { BOT_LEVELS } from '../../engine/table/facts.ts';

const seat = z.int().positive();
const time = z.iso.datetime({ offset: true }).transform(Date.parse);

/** What the list of games shows. It is checked for every line, and the rest when a game is opened. */
export const Summary = z.object({
  mode: z.string(),
  players: z.array(
    z.object({ seat, id: z.string(), name: z.string(), botLevel: z.enum(BOT_LEVELS).nullish() }),
  ),
  result: z.object({ reason: z.string(), winner: seat.nullable(), isDraw: z.boolean() }),
});

export const WholeLine = Summary.extend({
  createdAt: time,
  settings: z.unknown(),
  seed: z.hex(),
  events: z.array(
    z.object({
      version: z.int(),
      at: time,
      actor: seat.nullable(),
      type: z.string(),
      data: z.looseObject({}),
    }),
  ),
  recording: z.unknown().optional(),
  output: z
    .array(
      z.object({ seat, text: z.string(), version: z.int().optional(), tick: z.int().optional() }),
    )
    .default([]),
});

export type WholeLine = z.output<typeof WholeLine>;

/** The end of a sentence about the line. */
export function faultOf({ issues: [issue] }: z.ZodError): string {
  const key = issue?.path.join('.');
  return key ? `has no valid \`${key}\`` : 'is not one game; give each game a line of its own';
}
