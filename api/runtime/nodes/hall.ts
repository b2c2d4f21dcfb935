import type { Peers } from '../../../db/cluster.ts';
import type { Queues } from '../../concurrency/queues.ts';
import type { GameStore } from '../../../db/store.ts';
import type { Change } from '../../engine/table/game.ts';
import { Gallery } from '../game-queries.ts';
import { type Hall, type HallOptions, randomSeed } from '../runtime.ts';
import { HouseBots } from '../house-bots.ts';
import { Lobby } from '../lobby/lobby.ts';
import { Opener } from '../lobby/table-opener.ts';
import { Outages } from '../commit/outages.ts';
import { BOUNDLESS } from '../lobby/quota.ts';
import { Requests } from '../commit/idempotency.ts';
import type { Staff } from '../real-time/round.ts';
import { Turns } from '../feeds/turns.ts';
import { Attended } from './attended.ts';
import { Chores } from '../cluster/background-jobs.ts';
import { SharedClocks } from './clocks.ts';
import { Errands } from '../real-time/remote/remote-calls.ts';
import { Following } from '../cluster/replication.ts';
import { Hosting } from '../real-time/round-owner.ts';
import type { Node } from './node.ts';
import { SharedPlay } from './play.ts';
import { ImpatientQueues } from '../commit/fail-fast-queues.ts';
import { SharedQuota } from './quota.ts';
import { SharedReferee } from './referee.ts';
import { SharedRounds } from './rounds.ts';
import { Seats } from '../cluster/turn-topics.ts';
import { PinningShelf } from './shelf.ts';
import { sweep } from '../cluster/failover.ts';
import { SharedTables } from '../cluster/lobby-topics.ts';

/** Queues across all nodes. Only the first in each node's own queue waits in the database. */
function sharedQueues({ coordination }: Peers): Pick<Queues, 'run'> {
  const own = new ImpatientQueues();
  return { run: (key, task) => own.run(key, () => coordination.alone(key, task)) };
}

/** One of any number of equal halls on one store. It takes up no game until there is cause to. */
export async function openSharedHall(
  store: GameStore,
  peers: Peers,
  options: HallOptions,
): Promise<Hall> {
  const { botDelayMs, report, onCommit, time, newSeed = randomSeed } = options;
  const { coordination } = peers;

  const shelf = new PinningShelf(time);
  const worldOf = (id: string) => rounds.worldOf(id);
  const outages = new Outages(time, () => {
    coordination.presence.noteOutage();
  });
  const referee = new SharedReferee(coordination, store, time, worldOf, report, shelf, outages);
  const node: Node = { ...peers, referee, time, chores: new Chores(report) };
  referee.onCommit((commit, isOwn) => {
    if (isOwn) onCommit?.(commit);
  });
  const following = new Following(node, shelf);
  const errands = new Errands(node);
  const quota = new SharedQuota(node, options.allowance ?? BOUNDLESS);
  const requests = new Requests(store, referee);

  const staff: Staff = {
    referee,
    time,
    report,
    onTick: options.onTick,
    isFollowed: (game) =>
      gallery.isFollowed(game.charter.id) ||
      turns.isFollowed(game) ||
      hosting.isFollowed(game.charter.id),
    onLivesChanged: (game) => {
      turns.announce(game);
      hosting.tellLives(game);
    },
  };
  const rounds: SharedRounds = new SharedRounds(staff, node, following, errands);
  const play = new SharedPlay(rounds, errands, referee, requests, quota);
  const hosting = new Hosting(node, { following, errands, rounds, play });

  const changes = new Attended<Change>((id) => following.follow(id));
  const gallery = new Gallery(store, referee, rounds, changes, new SharedTables(node));
  const seats = new Seats(node, following, (game) => {
    rounds.heed(game.charter.id);
    turns.announce(game);
  });
  const turns: Turns = new Turns(store, referee, rounds, seats);

  const houseBots = new HouseBots(referee, time, botDelayMs, report);
  const clocks = new SharedClocks(node, houseBots, rounds, report);
  sweep(node, { clocks, houseBots, botDelayMs, isRoundHere: rounds.isHere });
  await errands.listen();

  const opener = new Opener(store, referee, quota, time, newSeed);
  return {
    lobby: new Lobby(store, referee, requests, opener, quota, time, sharedQueues(peers)),
    play,
    quota,
    rounds,
    gallery,
    turns,
    time,
    idle: () => referee.idle(),
    async close() {
      clocks.stop();
      houseBots.stop();
      rounds.stop();
      await Promise.all([hosting.stop(), node.chores.stop()]);
      await referee.stop();
    },
  };
}
