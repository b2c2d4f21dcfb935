import type { BotLevel } from '../../engine/table/facts.ts';
import { levelNamed } from '../flags.ts';

const STDIO = /^\s*stdio:/i;

/** One PLAYER of the command line or of a roster. */
export type Entrant = { readonly name: string } & (
  | { readonly kind: 'house'; readonly level: BotLevel }
  | { readonly kind: 'stdio' | 'socket'; readonly command: string }
);

export function entrantFor(player: string, name = player): Entrant {
  const level = levelNamed(player);
  if (level) return { name, kind: 'house', level };
  return {
    name,
    kind: STDIO.test(player) ? 'stdio' : 'socket',
    command: player.replace(STDIO, ''),
  };
}

/** The item at an index that is known to be in the list. */
export function itemAt<Item>(list: readonly Item[], index: number): Item {
  const item = list[index];
  if (item === undefined) throw new RangeError(`A list of ${list.length} has no item ${index}.`);
  return item;
}
