import type { Bot } from './bot.ts';
import type { Notation } from './notation.ts';
import { Refusal } from './refusal.ts';
import type { RowMapping } from './row-mapping.ts';
import type { Rules, TrackRecord } from './rules.ts';

/** A game's name in the API and the database: a value of the `GameMode` enum. */
export type Mode = string;

/** What is known of a game from an author's file, beside its rules. */
export interface PluginInfo {
  readonly name: string;
  /** It changes whenever the code does. */
  readonly version: string;
  /** How to play, as Markdown. */
  readonly rules: string;
  readonly turnSeconds: number;
  readonly settingsSchema: object;
  readonly hasBoard: boolean;
  /** The code of the module that draws it in a browser. */
  readonly screen: string | null;
}

/** What the runtime and the store need of one kind of game. */
export interface GameType {
  readonly mode: Mode;
  readonly rules: Rules;
  readonly bot: Bot;
  readonly rows: RowMapping;
  readonly notation: Notation;
  readonly plugin?: PluginInfo;
}

/** A new table's mode and clock. A built-in game's settings come beside them, under `settingsKey`. */
export interface AskedGame {
  readonly mode: Mode;
  readonly turnSeconds?: number | null;
  /** These two are for plug-ins. */
  readonly settings?: unknown;
  readonly seats?: number | null;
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

  has(mode: Mode): boolean {
    return this.#byMode.has(mode);
  }

  /** A stored game may be of a plug-in that this server was started without. */
  get(mode: Mode): Type {
    const type = this.#byMode.get(mode);
    if (type) return type;
    const fault = `The server now runs without the game ${mode}`;
    throw new Refusal('UNAVAILABLE', `${fault}; this one waits, and goes on when that is back.`);
  }

  /** The settings of a new table, or a refusal. */
  settingsFor(asked: AskedGame, host: TrackRecord): unknown {
    const { rules, mode, plugin } = this.get(asked.mode);
    const { turnSeconds, settings: own, seats } = asked;
    const givenFor = (each: Mode) => Reflect.get(asked, settingsKey(each)) as object | undefined;
    const other = this.all.find(
      (each) => !each.plugin && each.mode !== mode && givenFor(each.mode),
    );
    if (other) {
      const advice = `leave \`${settingsKey(other.mode)}\` out, or set \`mode\` to ${other.mode}`;
      const fault = `${rules.title} takes no ${other.rules.title} settings`;
      return new Refusal('BAD_INPUT', `${fault}; ${advice}.`);
    }
    if (plugin) return rules.settings({ own, seats, turnSeconds }, host);
    if (own != null || seats != null) {
      const fault = `\`${own == null ? 'seats' : 'settings'}\` is for plug-in games`;
      return new Refusal('BAD_INPUT', `${fault}, and ${rules.title} is built in; leave it out.`);
    }
    return rules.settings({ ...givenFor(mode), turnSeconds }, host);
  }
}
