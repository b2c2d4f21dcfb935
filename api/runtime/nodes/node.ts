import type { Peers } from '../../../db/cluster.ts';
import type { Time } from '../../concurrency/time.ts';
import type { Chores } from '../cluster/background-jobs.ts';
import type { SharedReferee } from './referee.ts';

/** What all parts of one node's hall work with. */
export interface Node extends Peers {
  readonly referee: SharedReferee;
  readonly chores: Chores;
  readonly time: Time;
}
