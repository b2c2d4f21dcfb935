import SchemaBuilder from '@pothos/core';
import { DirectiveLocation, type GraphQLSchema, isObjectType } from 'graphql';
import { errorCodes } from '../engine/refusal.ts';
import { anyGameTypes } from './any-game.ts';
import { describedEnum, type Types } from './builder.ts';
import { defineDateTime } from './date-time.ts';
import { gameListTypes } from './game-list.ts';
import { invitationTypes } from './invitation.ts';
import { modeListTypes } from './mode-list.ts';
import { type GameApi, setGames } from './modes.ts';
import { presenceTypes } from './presence.ts';
import { ratingTypes } from './rating.ts';
import { sessionTypes } from './session.ts';
import { tableTypes } from './table.ts';
import { tournamentMutations } from './tournaments/mutations.ts';
import { tournamentQueries } from './tournaments/queries.ts';
import { turnTypes } from './turn.ts';

const SHARED_TYPES = [
  anyGameTypes,
  gameListTypes,
  invitationTypes,
  modeListTypes,
  presenceTypes,
  ratingTypes,
  sessionTypes,
  tableTypes,
  tournamentMutations,
  tournamentQueries,
  turnTypes,
];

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
  defineDateTime(builder);
  builder.scalarType('JSON', {
    description: 'Any JSON value.',
    serialize: (value) => value,
    parseValue: (value) => value,
  });
  const aboutCodes = 'What `extensions.code` holds on an error. A refused action changes nothing.';
  describedEnum(builder, 'ErrorCode', aboutCodes, errorCodes);
  for (const define of SHARED_TYPES) define(builder);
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
