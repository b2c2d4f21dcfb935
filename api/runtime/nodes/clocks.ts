import { type Game, rulesOf } from '../../engine/table/game.ts';
import type { Report } from '../clocks/timers.ts';
import { Clocks } from '../clocks/clocks.ts';
import { awaitedBot, type HouseBots } from '../house-bots.ts';
import type { Node } from './node.ts';
import type { SharedRounds } from './rounds.ts';

/** Any node may find that a clock has run out. The first commit settles it. */
export class SharedClocks extends Clocks {
  constructor(
    private readonly node: Node,
    private readonly houseBots: HouseBots,
    private readonly sharedRounds: SharedRounds,
    report: Report,
  ) {
    super(node.referee, sharedRounds, node.time, report);
  }

  protected override async judge(game: Game): Promise<void> {
    // Only the node that has a round's world can say who won it.
    if (rulesOf(game).realTime && !this.sharedRounds.isHere(game.charter.id)) return;
    // The node that should have moved it has died, which must not cost a house bot the game.
    if (game.clock && this.time.now() >= game.clock.deadline && awaitedBot(game)) {
      return this.houseBots.move(game);
    }
    return super.judge(game);
  }

  protected override lastOutage(): Promise<number> {
    return this.node.coordination.presence.beat();
  }
}
