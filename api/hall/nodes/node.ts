import type { Peers } from '../../../db/nodes.ts';
import type { Time } from '../time.ts';
import type { Chores } from './chores.ts';
import type { SharedReferee } from './referee.ts';

/** What all parts of one node's hall work with. */
export interface Node extends Peers {
  readonly referee: SharedReferee;
  readonly chores: Chores;
  readonly time: Time;
}
