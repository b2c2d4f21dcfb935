import type { Chance } from '../../../engine/chance.ts';
import type { GameType } from '../../../engine/game-type.ts';
import { orThrow, Refusal } from '../../../engine/refusal.ts';
import type { MoveContext } from '../../../engine/rules.ts';
import type { Decision } from '../../../engine/table/decide.ts';
import { record } from '../../../engine/table/evolve.ts';
import type { GameEvent, Participant } from '../../../engine/table/facts.ts';
import { type Game, type GameConfig, moveContext, openTable } from '../../../engine/table/game.ts';
import { withOpening } from '../../../engine/table/opening.ts';
import { sitDown } from '../../../engine/table/seats.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { chanceFrom } from '../../../runtime/chance.ts';
import type { Progress } from '../../../runtime/real-time/tick.ts';
import type { PlayedGame } from '../game-report.ts';
import type { Scorecard } from '../scorecard.ts';

/** A game on the rules alone, which goes through the same steps as one on a server. */
export class LocalGame implements PlayedGame {
  game: Game;
  readonly events: GameEvent[] = [];
  readonly chance: Chance;
  /** The game's own time. Moves take none of it, so that no rule can tell how fast the machine is. */
  now: number;
  /** That of a real-time mode. */
  round: Progress | undefined;

  constructor(
    type: GameType,
    config: GameConfig,
    participants: readonly Participant[],
    readonly scorecard: Scorecard,
  ) {
    this.game = openTable(type, config);
    this.chance = chanceFrom(config.seed);
    this.now = config.createdAt;
    const requests = participants.map((participant) => ({ participant }));
    this.insist(null, (game) => withOpening(game, sitDown(game, requests), this.chance));
  }

  get recording() {
    return this.round?.recorder.recording ?? null;
  }

  act(actor: Seat | null, decide: (game: Game, context: MoveContext) => Decision): Refusal | null {
    const facts = decide(
      this.game,
      moveContext(this.game, this.now, this.chance, this.round?.world),
    );
    if (facts instanceof Refusal) return facts;
    const { game, events } = record(this.game, facts, this.now, actor);
    this.game = game;
    this.events.push(...events);
    this.scorecard.countFacts(facts);
    return null;
  }

  /** For what the rules have no reason to refuse. */
  insist(actor: Seat | null, decide: (game: Game, context: MoveContext) => Decision): void {
    orThrow(this.act(actor, decide));
  }
}
