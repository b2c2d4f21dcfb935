import type { LegalMove } from '../../play/game.ts';
import { fieldsOf, keyOf } from './words.ts';

export const fieldNames = (moves: readonly LegalMove[]) => [
  ...new Set(moves.flatMap(({ input }) => Object.keys(fieldsOf(input)))),
];

/**
 * Picks one of the moves, field by field. Each field has the values that the earlier ones leave
 * possible, and takes the wanted one if that is among them, or else the first.
 */
export function narrowed(moves: readonly LegalMove[], wanted: ReadonlyMap<string, unknown>) {
  let left = moves;
  const fields = fieldNames(moves).map((name) => {
    const valueIn = ({ input }: LegalMove) => fieldsOf(input)[name];
    const byKey = new Map(left.map((move) => [keyOf(valueIn(move)), valueIn(move)]));
    const keys = [...byKey.keys()];
    const index = wanted.has(name) ? Math.max(0, keys.indexOf(keyOf(wanted.get(name)))) : 0;
    left = left.filter((move) => keyOf(valueIn(move)) === keys[index]);
    return { name, values: [...byKey.values()], index };
  });
  return { fields, move: left[0] };
}
