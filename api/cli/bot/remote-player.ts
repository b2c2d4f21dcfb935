import { randomBytes } from 'node:crypto';
import { bots } from '../../games/bots.ts';
import { territoryBot } from '../../games/territory/bots/bot.ts';
import type { AskedShip } from '../../games/battleship/rules/layout.ts';
import type { Mode } from '../../games/index.ts';
import { type ErrorCode, Refusal } from '../../engine/refusal.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import type { BotLevel } from '../../engine/table/facts.ts';
import type { Tick } from '../../games/territory/rules/frame.ts';
import { chanceFrom } from '../../runtime/chance.ts';
import type { Line } from './client.ts';
import { FRAMES, Mirror } from '../../games/territory/remote-arena.ts';
import { type State, STATE, viewOf } from '../../games/battleship/remote.ts';

export interface Position {
  readonly id: string;
  readonly mode: Mode;
  readonly version: number;
  readonly me: { readonly seat: Seat };
  readonly state: State;
}

export const POSITION = `id mode version me { seat } state { ${STATE} }`;

const STEER = 'mutation ($input: SteerInput!) { steer(input: $input) { tick } }';

/** What an action is told when its game has moved on without it. */
const TOO_LATE: readonly ErrorCode[] = ['WRONG_PHASE', 'NOT_YOUR_TURN', 'FORBIDDEN'];

export function unlessTooLate(fault: unknown): null {
  if (fault instanceof Refusal && TOO_LATE.includes(fault.code)) return null;
  throw fault;
}

/** An action's type is its mutation's name. */
function mutationFor({ type }: Tagged, fields: string): string {
  const input = type === 'rollDice' ? 'Game' : type.charAt(0).toUpperCase() + type.slice(1);
  return `mutation ($input: ${input}Input!) { ${type}(input: $input) { ${fields} } }`;
}

function inputFor(action: Tagged & { readonly ships?: readonly AskedShip[] }) {
  const ships = action.ships?.map(({ name, cells }) => ({ name, cells }));
  return { ...action, type: undefined, ships };
}

/** Answers turns as a house bot of one level would. */
export class Tactician {
  readonly #chance = chanceFrom(randomBytes(32).toString('hex'));
  readonly #rounds = new Set<string>();

  constructor(
    private readonly line: Line,
    private readonly level: BotLevel,
  ) {}

  /** A turn that comes again has the same dice and the same `requestId`, so it is a retry. */
  async answer({ id: gameId, mode, version, me: { seat }, state }: Position): Promise<void> {
    if (state.type === 'TerritoryState') return this.#run(gameId, seat, state.size);
    const label = `${gameId}/${version}`;
    const action = bots[mode].act(viewOf(state, seat), this.level, this.#chance(label));
    const requestId = `${label}/${this.#chance('run').below(2 ** 32)}`;
    // A flag does not end the turn, and no new one will come.
    const goesOn = action.type === 'setFlag';
    const done = await this.line
      .ask<{ game: Position }>(mutationFor(action, `game { ${goesOn ? POSITION : 'id'} }`), {
        input: { ...inputFor(action), gameId, requestId },
      })
      .catch(unlessTooLate);
    if (done && goesOn) await this.answer(done.game);
  }

  /** Plays every life of a round, from the first that it is told of. */
  async #run(gameId: string, seat: Seat, size: number): Promise<void> {
    if (this.#rounds.has(gameId)) return;
    this.#rounds.add(gameId);
    const mirror = new Mirror(size);
    let last;
    let steeredIn = 0;
    for await (const frame of this.line.follow<Tick>(FRAMES, { gameId })) {
      const sight = mirror.add(frame, seat);
      if (!sight || frame.isKeyframe) last = undefined;
      if (!sight || frame.number < steeredIn) continue;
      last = territoryBot.act(sight, this.level, this.#chance(`${gameId}/${frame.number}`), last);
      const { direction } = last;
      if (direction === sight.me.direction) continue;
      const steered = await this.line
        .ask<{ tick: number | null }>(STEER, { input: { gameId, direction } })
        .catch(unlessTooLate);
      steeredIn = steered?.tick ?? 0;
      // A turn that came a tick late has left the rest of the plan behind.
      if (steeredIn !== frame.number + 1) last = undefined;
    }
    this.#rounds.delete(gameId);
  }
}
