import type { InputObjectRef, ObjectRef } from '@pothos/core';
import { type Mode, settingsKey } from '../engine/game-type.ts';
import type { Expected } from '../engine/rules.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import { type Builder, describedEnum, perSchema, type PothosTypes } from './builder.ts';
import type { Fields } from './inputs.ts';

/** What the schema needs of one kind of game. */
export interface GameApi {
  readonly mode: Mode;
  /** For the `GameMode` enum. */
  readonly description: string;
  /** The kinds of action that its rules wait for, each with the call that is then due. */
  readonly expected: Readonly<Record<Expected, string>>;
  /** Defines its types, events and mutations. */
  graphql(builder: Builder): {
    /** Named as the `type` of its rules' view. */
    readonly state: Pick<ObjectRef<PothosTypes, Tagged>, 'kind' | 'name'>;
    readonly settings?: Pick<InputObjectRef<PothosTypes, object>, 'kind' | 'name'>;
  };
}

const gamesByBuilder = new WeakMap<Builder, readonly GameApi[]>();

/** Before anything else is defined. */
export function setGames(builder: Builder, games: readonly GameApi[]): void {
  gamesByBuilder.set(builder, games);
}

/** The shared types that list the games. Their members are looked up last, as they use shared types. */
export const modeTypes = perSchema((builder) => {
  const games = gamesByBuilder.get(builder) ?? [];
  const descriptions = Object.fromEntries(
    games.map(({ mode, description }) => [mode, description]),
  );
  const expected = Object.fromEntries(games.flatMap((game) => Object.entries(game.expected)));
  const states = () =>
    new Set(games.map((game) => game.graphql(builder).state as ObjectRef<PothosTypes, Tagged>));
  return {
    GameMode: describedEnum(builder, 'GameMode', 'Which game is played.', descriptions),
    ExpectedEnum: describedEnum(builder, 'Expected', 'What a game waits for.', expected),
    GameState: builder.unionType('GameState', {
      description: "A position, in the terms of the game's mode.",
      types: () => [...states()],
      resolveType: (state) => state.type,
    }),
    settingsFields: (t: Fields): object =>
      Object.fromEntries(
        games.flatMap((game) => {
          const type = game.graphql(builder).settings as
            InputObjectRef<PothosTypes, object> | undefined;
          const description = `For \`mode: ${game.mode}\`; with another mode it is refused.`;
          return type ? [[settingsKey(game.mode), t.field({ type, description })]] : [];
        }),
      ),
  };
});
