import { GraphQLError, Kind, print } from 'graphql';
import { quoted } from '../../../engine/refusal.ts';
import { perSchema } from '../../../schema/builder.ts';
import { type Coordinate, readCoordinate } from '../rules/coordinate.ts';

declare module '../../../schema/builder.ts' {
  interface Scalars {
    Coordinate: { Input: Coordinate; Output: Coordinate };
  }
}

function read(typed: unknown) {
  const cell = typeof typed === 'string' ? readCoordinate(typed) : null;
  if (cell) return cell;
  const what = typeof typed === 'string' ? quoted(typed) : 'This';
  throw new GraphQLError(`${what} is not a cell; give a row letter and a column number, as "B7".`);
}

export const coordinateTypes = perSchema((builder) => {
  const CoordinateScalar = builder.scalarType('Coordinate', {
    description:
      'A Battleship cell: row letter, then column number, as in `B7`. Input may also be typed as `b7`, `B 7`, `B-7`, `b07` or `7b`.',
    serialize: (cell) => cell,
    parseValue: read,
    parseLiteral: (node) => read(node.kind === Kind.STRING ? node.value : print(node)),
  });

  return { CoordinateScalar };
});
