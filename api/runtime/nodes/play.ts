import type { Update } from '../../engine/table/view.ts';
import { type GameCall, Play } from '../play.ts';
import type { Errands } from '../real-time/remote/remote-calls.ts';
import type { SharedRounds } from './rounds.ts';

export class SharedPlay extends Play {
  constructor(
    private readonly rounds: SharedRounds,
    private readonly errands: Errands,
    ...rest: ConstructorParameters<typeof Play>
  ) {
    super(...rest);
  }

  /** Only a round's own node knows the score of the life that ends. Without it, there is none. */
  override async leave(accountId: string, call: GameCall): Promise<Update> {
    const answer =
      (await this.rounds.isElsewhere(call.gameId)) &&
      (await this.errands.send(call.gameId, { type: 'leave', accountId, call }));
    return answer ? answer.result : super.leave(accountId, call);
  }
}
