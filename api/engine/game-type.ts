import type { Bot } from './bot.ts';
import { Refusal } from './refusal.ts';
import type { RowMapping } from './row-mapping.ts';
import type { Rules, TrackRecord } from './rules.ts';

/** A game's name in the API and the database: a value of the `GameMode` enum. */
export type Mode = string;

/** What the runtime and the store need of one kind of game. */
export interface GameType {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly bot: Bot;
  readonly rows: RowMapping;
}

/** A new table's mode and clock. The mode's own settings come beside them, under `settingsKey`. */
export interface AskedGame {
  readonly mode: Mode;
  readonly turnSeconds?: number | null;
}

export const settingsKey = (mode: Mode) => mode.toLowerCase();

/** The kinds of game that one server has. */
export class GameTypes<Type extends GameType = GameType> {
  readonly modes: readonly Mode[];
  readonly realTimeModes: readonly Mode[];
  readonly #byMode: ReadonlyMap<Mode, Type>;

  constructor(readonly all: readonly Type[]) {
    this.#byMode = new Map(all.map((type) => [type.mode, type]));
    this.modes = all.map(({ mode }) => mode);
    this.realTimeModes = all.filter(({ rules }) => rules.realTime).map(({ mode }) => mode);
  }

  get(mode: Mode): Type {
    const type = this.#byMode.get(mode);
    if (!type) throw new RangeError(`This server has no game ${mode}.`);
    return type;
  }

  /** The settings of a new table, or a refusal. */
  settingsFor(asked: AskedGame, host: TrackRecord): unknown {
    const { rules, mode } = this.get(asked.mode);
    const givenFor = (each: Mode) => Reflect.get(asked, settingsKey(each)) as object | undefined;
    const other = this.all.find((each) => each.mode !== mode && givenFor(each.mode));
    if (other) {
      const advice = `leave \`${settingsKey(other.mode)}\` out, or set \`mode\` to ${other.mode}`;
      const fault = `${rules.title} takes no ${other.rules.title} settings`;
      return new Refusal('BAD_INPUT', `${fault}; ${advice}.`);
    }
    return rules.settings({ ...givenFor(mode), turnSeconds: asked.turnSeconds }, host);
  }
}
