import SchemaBuilder from '@pothos/core';
import { DirectiveLocation, type GraphQLSchema, isObjectType } from 'graphql';
import { errorCodes } from '../engine/refusal.ts';
import { describedEnum, type Types } from './builder.ts';
import { gameListTypes } from './game-list.ts';
import { type GameApi, setGames } from './modes.ts';
import { ratingTypes } from './rating.ts';
import { sessionTypes } from './session.ts';
import { tableTypes } from './table.ts';
import { turnTypes } from './turn.ts';

/** The API of a server that has these games. */
export function buildSchema(games: readonly GameApi[]): GraphQLSchema {
  const builder = new SchemaBuilder<Types>({ defaultFieldNullability: false });
  setGames(builder, games);
  builder.queryType({ description: 'Reads. None of them needs a token.' });
  builder.mutationType({
    description:
      'Actions. Each but `steer` is on disk before it is answered, and a refused one changes nothing.',
  });
  builder.subscriptionType({ description: 'Live updates, over graphql-ws or server-sent events.' });
  builder.scalarType('DateTime', {
    description: 'An instant, as an RFC 3339 string in UTC.',
    serialize: (ms) => new Date(ms).toISOString(),
  });
  const aboutCodes = 'What `extensions.code` holds on an error. A refused action changes nothing.';
  describedEnum(builder, 'ErrorCode', aboutCodes, errorCodes);
  for (const define of [gameListTypes, ratingTypes, sessionTypes, tableTypes, turnTypes])
    define(builder);
  for (const game of games) game.graphql(builder);
  const schema = builder.toSchema();

  // Python's gql (graphql-core 3.2) cannot read a schema that lists this newer location.
  for (const directive of schema.getDirectives()) {
    directive.locations = directive.locations.filter(
      (location) => location !== DirectiveLocation.DIRECTIVE_DEFINITION,
    );
  }

  // A field that only passes a property on needs no resolver, and graphql-jit then reads it in line.
  for (const type of Object.values(schema.getTypeMap()).filter(isObjectType)) {
    for (const field of Object.values(type.getFields())) {
      if (field.extensions.pothosExposedField === field.name) delete field.resolve;
    }
  }
  return schema;
}
