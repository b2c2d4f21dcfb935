import { arsenal } from './arsenal/rules/rules.ts';
import { battleship } from './battleship/rules/rules.ts';
import { zeeslag } from './zeeslag/rules/rules.ts';
import { ludo } from './ludo/rules/rules.ts';
import { Refusal } from '../engine/refusal.ts';
import type { Rules, TrackRecord } from '../engine/rules.ts';
import { territory } from './territory/rules/rules.ts';

export type Mode = 'BATTLESHIP' | 'ZEESLAG' | 'ARSENAL' | 'LUDO' | 'TERRITORY';

export const modes: Readonly<Record<Mode, Rules>> = {
  BATTLESHIP: battleship,
  ZEESLAG: zeeslag,
  ARSENAL: arsenal,
  LUDO: ludo,
  TERRITORY: territory,
};

/** A mode's own settings come under its name in lower case. */
export interface AskedGame extends Readonly<Partial<Record<Lowercase<Mode>, object | null>>> {
  readonly mode: Mode;
  readonly turnSeconds?: number | null | undefined;
}

const keyOf = (mode: Mode) => mode.toLowerCase() as Lowercase<Mode>;

/** The settings of a new table, or a refusal. */
export function settingsFor(asked: AskedGame, host: TrackRecord): unknown {
  const { mode, turnSeconds } = asked;
  const other = (Object.keys(modes) as Mode[]).find((each) => each !== mode && asked[keyOf(each)]);
  if (other) {
    const advice = `leave \`${keyOf(other)}\` out, or set \`mode\` to ${other}`;
    const fault = `${modes[mode].title} takes no ${modes[other].title} settings`;
    return new Refusal('BAD_INPUT', `${fault}; ${advice}.`);
  }
  return modes[mode].settings({ ...asked[keyOf(mode)], turnSeconds }, host);
}

export const realTimeModes = (Object.keys(modes) as Mode[]).filter((mode) => modes[mode].realTime);
