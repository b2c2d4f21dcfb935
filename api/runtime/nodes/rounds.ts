import type { Frame } from '../../engine/real-time.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';
import { type Game, isOver, rulesOf } from '../../engine/table/game.ts';
import type { Feed } from '../feeds/feed.ts';
import type { Staff } from '../real-time/round.ts';
import { Rounds } from '../real-time/rounds.ts';
import { POLL_MS } from '../cluster/background-jobs.ts';
import { type Errands, outOfReach } from '../real-time/remote/remote-calls.ts';
import type { Following } from '../cluster/replication.ts';
import type { Node } from './node.ts';
import { Relay } from '../real-time/remote/frame-relay.ts';
import { Visit } from '../real-time/remote/remote-round.ts';

/** The rounds of all nodes. What concerns one that runs elsewhere is passed on to its node. */
export class SharedRounds extends Rounds {
  readonly #visits = new Map<string, Visit>();

  constructor(
    staff: Staff,
    private readonly node: Node,
    private readonly following: Following,
    private readonly errands: Errands,
  ) {
    super(staff);
    node.referee.onCommit(({ game }) => {
      if (isOver(game)) this.#endVisit(game);
    });
    node.chores.every(POLL_MS, () => {
      for (const [id, visit] of this.#visits) this.#review(id, visit);
      return Promise.resolve();
    });
  }

  readonly isHere = (id: string) => this.worldOf(id) !== undefined;

  /** Whether this is a round that may still be running on another node. */
  async isElsewhere(id: string): Promise<boolean> {
    const { referee } = this.node;
    const game = referee.hint(id) ?? (await referee.peek(id));
    return game !== null && this.#isAway(game) && !isOver(game);
  }

  override bornAt(id: string, seat: Seat): number | null {
    return super.bornAt(id, seat) ?? this.#visits.get(id)?.bornAt(seat) ?? null;
  }

  override heed(id: string): void {
    const game = this.node.referee.hint(id);
    if (game && this.#isAway(game) && !isOver(game)) this.#visit(id);
    else super.heed(id);
  }

  override async act(accountId: string, id: string, action: Tagged): Promise<number | null> {
    if (!(await this.isElsewhere(id))) return super.act(accountId, id, action);
    const answer = await this.errands.send(id, { type: 'act', accountId, action });
    if (answer) return answer.result;
    // Any refusal that the stored game can give says more.
    await this.node.referee.peek(id);
    await super.act(accountId, id, action);
    throw outOfReach();
  }

  override async keyframe(game: Game): Promise<Frame> {
    if (!this.#isAway(game)) return super.keyframe(game);
    const asking = this.errands.send(game.charter.id, { type: 'keyframe' });
    const answer = await (isOver(game) ? asking.catch(() => null) : asking);
    if (!answer && !isOver(game)) throw outOfReach();
    return answer?.result ?? super.keyframe(game);
  }

  override async watch(game: Game): Promise<Feed<Frame>> {
    if (!this.#isAway(game)) return super.watch(game);
    if (!isOver(game)) return this.#visit(game.charter.id).watch();
    const relay = new Relay(() => undefined);
    const feed = relay.watch();
    relay.end(await this.keyframe(game));
    return feed;
  }

  #isAway(game: Game): boolean {
    return rulesOf(game).realTime !== undefined && !this.isHere(game.charter.id);
  }

  #visit(id: string): Visit {
    const announce = () => {
      const game = this.node.referee.hint(id);
      if (game) this.staff.onLivesChanged(game);
    };
    const visit = this.#visits.get(id) ?? new Visit(this.node, this.following, id, announce);
    this.#visits.set(id, visit);
    return visit;
  }

  #review(id: string, visit: Visit): void {
    const game = this.node.referee.hint(id);
    if (!game) return;
    if (!isOver(game) && (visit.relay.isWatched || this.staff.isFollowed(game))) visit.renew();
    else this.#endVisit(game);
  }

  #endVisit(game: Game): void {
    const { id } = game.charter;
    const visit = this.#visits.get(id);
    if (!visit) return;
    this.#visits.delete(id);
    visit.close();
    if (!visit.relay.isWatched) return;
    void this.node.chores.do(id, async () => {
      visit.relay.end(await this.keyframe(game));
    });
  }
}
