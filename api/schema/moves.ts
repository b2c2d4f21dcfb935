import type { InputObjectRef } from '@pothos/core';
import {
  assertInputObjectType,
  coerceInputValue,
  getNullableType,
  type GraphQLField,
  GraphQLInputObjectType,
  type GraphQLSchema,
} from 'graphql';
import type { GameType } from '../engine/game-type.ts';
import { inert, quoted, Refusal } from '../engine/refusal.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import { anyOf } from '../engine/words.ts';
import type { GameCall } from '../runtime/game-call.ts';
import type { PothosTypes } from './builder.ts';
import type { Context } from './context.ts';
import { CALL_FIELDS, inputArg } from './inputs.ts';
import type { GameApi } from './modes.ts';

declare module 'graphql' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- merging needs the same parameters
  interface GraphQLFieldExtensions<_TSource, _TContext, _TArgs> {
    /** Marks a mutation that `play` can name, and makes an action of its input's own fields. */
    action?: (input: never) => Tagged;
    /** `isMove`, for a mutation whose arguments decide that. */
    isMoveWith?: (args: never, schema: GraphQLSchema) => boolean;
  }
}

const LONGEST_FAULT = 200;

interface Move<Input> {
  readonly input: InputObjectRef<PothosTypes, Input>;
  readonly inputDescription: string;
  /** False for one that can be made out of turn. */
  readonly isMove: boolean;
  /** It may throw a refusal. */
  readonly action: (input: Omit<Input, keyof GameCall>) => Tagged;
}

/** The arguments and resolver of a game's mutation, which is named as the type of its action. */
export function moveMutation<Input extends GameCall>(
  t: Parameters<typeof inputArg>[0],
  { input, inputDescription, isMove, action }: Move<Input>,
) {
  return {
    extensions: { isMove, action },
    args: inputArg(t, input, inputDescription),
    resolve: (_: unknown, args: { input: Input }, { runtime, callerId }: Context) =>
      runtime.play.move(callerId, args.input, action(args.input)),
  };
}

type Mutation = GraphQLField<unknown, unknown>;

export const mutationNamed = (schema: GraphQLSchema, name: string): Mutation | undefined =>
  schema.getMutationType()?.getFields()[name];

const ownInputs = new WeakMap<Mutation, GraphQLInputObjectType>();

function ownInputOf(mutation: Mutation): GraphQLInputObjectType {
  const known = ownInputs.get(mutation);
  if (known) return known;
  const whole = assertInputObjectType(getNullableType(mutation.args[0]?.type)).toConfig();
  const fields = Object.entries(whole.fields).filter(([name]) => !CALL_FIELDS.includes(name));
  const own = new GraphQLInputObjectType({ ...whole, fields: Object.fromEntries(fields) });
  ownInputs.set(mutation, own);
  return own;
}

function coerced(mutation: Mutation, input: unknown): unknown {
  const misplaced = CALL_FIELDS.find((name) => Object.hasOwn(Object(input) as object, name));
  if (misplaced) {
    throw new Refusal('BAD_INPUT', `\`${misplaced}\` goes beside \`move\`, not in its \`input\`.`);
  }
  return coerceInputValue(input, ownInputOf(mutation), (path, _, { message }) => {
    const where = path.length > 0 ? ` at \`${path.join('.')}\`` : '';
    const fault = message.length > LONGEST_FAULT ? `${message.slice(0, LONGEST_FAULT)}…` : message;
    const lead = `The input does not fit \`${mutation.name}\`${where}`;
    throw new Refusal('BAD_INPUT', `${lead}: ${inert(fault)}`);
  });
}

/** The action that a move stands for in this kind of game, or a thrown refusal. It needs no server. */
export function actionOf(
  schema: GraphQLSchema,
  game: Pick<GameType, 'rules'> & Pick<GameApi, 'actionFor'>,
  move: string,
  input: unknown,
): Tagged {
  if (game.actionFor) return game.actionFor(move, input ?? {});
  const { title, actions } = game.rules;
  const mutation = mutationNamed(schema, move);
  const action = mutation?.extensions.action;
  if (action && Object.hasOwn(actions, move))
    return action(coerced(mutation, input ?? {}) as never);
  const advice = `play ${anyOf(Object.keys(actions).map((name) => `\`${name}\``))}`;
  const code = action ? 'WRONG_MODE' : 'BAD_INPUT';
  throw new Refusal(code, `${title} has no move ${quoted(move)}; ${advice}.`);
}
