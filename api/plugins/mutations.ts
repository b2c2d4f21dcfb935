import type { PluginAction } from '../engine/plugin/rules.ts';
import type { Builder } from '../schema/builder.ts';
import { gameTypes } from '../schema/game.ts';
import { CALL_FIELDS, gameCallFields, inputArg } from '../schema/inputs.ts';
import { inputFields, isGraphqlName, jsonSchemaOf, pascalCase, forZod } from './input-fields.ts';
import type { Plugin } from './load.ts';
import { BadDefinition } from './shape.ts';

/** A mutation for each move: `take` in `nim` is `nimTake`. */
export function defineMutations(builder: Builder, { definition, game }: Plugin): void {
  const { GameUpdate } = gameTypes(builder);
  for (const [move, { input, description }] of Object.entries(definition.moves)) {
    const name = pascalCase(definition.name) + pascalCase(move);
    const schema = jsonSchemaOf(input);
    const keys = Object.keys(schema.properties ?? {});
    const unfit = keys.find((key) => CALL_FIELDS.includes(key) || !isGraphqlName(key));
    if (unfit !== undefined) {
      const rule = `letters and digits, and none of ${CALL_FIELDS.join(', ')}`;
      throw new BadDefinition(['moves', move, 'input', unfit], `needs another name, of ${rule}`);
    }
    const ownFields = inputFields(builder, name, schema);
    const Input = builder.inputType(`${name}Input`, {
      description: `A move in ${game.title}.`,
      fields: (t) => ({ ...gameCallFields(t), ...ownFields(t) }),
    });
    builder.mutationField(
      name.replace(/^./, (first) => first.toLowerCase()),
      (t) =>
        t.field({
          type: GameUpdate,
          description: `${game.title}: ${description ?? `the move \`${move}\`.`}`,
          extensions: { isMove: true },
          args: inputArg(t, Input, 'The move.'),
          resolve(_, { input: call }, { runtime, callerId }) {
            const own = Object.entries(call).filter(([key]) => keys.includes(key));
            const action: PluginAction = {
              type: game.mode,
              move,
              input: forZod(Object.fromEntries(own), schema),
            };
            return runtime.play.move(callerId, call, action);
          },
        }),
    );
  }
}
