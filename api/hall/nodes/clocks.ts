import { type Game, rulesOf } from '../../games/table/game.ts';
import type { Report } from '../alarms.ts';
import { Clocks } from '../clocks.ts';
import { awaitedBot, type HouseBots } from '../house-bots.ts';
import type { Node } from './node.ts';

/** Any node may find that a clock has run out. The first commit settles it. */
export class SharedClocks extends Clocks {
  constructor(
    private readonly node: Node,
    private readonly houseBots: HouseBots,
    private readonly isRoundHere: (id: string) => boolean,
    report: Report,
  ) {
    super(node.referee, node.time, report);
  }

  protected override async judge(game: Game): Promise<void> {
    // Only the node that has a round's world can say who won it.
    if (rulesOf(game).realTime && !this.isRoundHere(game.charter.id)) return;
    if (game.clock && this.time.now() >= game.clock.deadline) {
      // The node that should have moved it has died, which must not cost a house bot the game.
      if (awaitedBot(game)) return this.houseBots.move(game);
      this.referee.lastOutage = await this.node.coordination.presence.beat();
    }
    return super.judge(game);
  }
}
