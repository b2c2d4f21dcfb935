import { DirectiveLocation, isObjectType } from 'graphql';
import '../games/battleship/graphql/moves.ts';
import '../games/arsenal/graphql/signals.ts';
import { builder } from './builder.ts';
import './errors.ts';
import './game-list.ts';
import '../games/ludo/graphql/moves.ts';
import './rating.ts';
import './session.ts';
import './table.ts';
import '../games/territory/graphql/events.ts';
import '../games/territory/graphql/high-scores.ts';
import '../games/territory/graphql/moves.ts';
import './turn.ts';

export const schema = builder.toSchema();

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
