import type { InputObjectRef, ObjectRef } from '@pothos/core';
import { type GameType, settingsKey } from '../engine/game-type.ts';
import type { Expected } from '../engine/rules.ts';
import type { Tagged } from '../engine/vocabulary.ts';
import { type Builder, describedEnum, perSchema, type PothosTypes } from './builder.ts';
import type { Fields } from './inputs.ts';
import { pluginTypes } from './plugin.ts';

/** What the schema needs of one kind of game. */
export interface GameApi extends GameType {
  /** For the `GameMode` enum. */
  readonly description: string;
  /** The kinds of action that its rules wait for, each with the call that is then due. */
  readonly expected: Readonly<Record<Expected, string>>;
  /** The action that `play` makes of a move. Without this, a move is the name of a mutation. */
  actionFor?(move: string, input: unknown): Tagged;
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

export const gamesOf = (builder: Builder) => gamesByBuilder.get(builder) ?? [];

const PLAY = [
  'PLAY',
  "A move of a plug-in game. Call `play` with one of the game's `legalMoves`.",
] as const;

/** The shared types that list the games. Their members are looked up last, as they use shared types. */
export const modeTypes = perSchema((builder) => {
  const games = gamesOf(builder);
  const descriptions = Object.fromEntries(
    games.map(({ mode, description }) => [mode, description]),
  );
  const expected = Object.fromEntries([
    ...games.flatMap((game) => Object.entries(game.expected)),
    PLAY,
  ]);
  const { PluginState } = pluginTypes(builder);
  const states = () =>
    new Set([...games.map((game) => game.graphql(builder).state), PluginState] as ObjectRef<
      PothosTypes,
      Tagged
    >[]);
  return {
    GameMode: describedEnum(builder, 'GameMode', 'Which game is played.', descriptions),
    ExpectedEnum: describedEnum(builder, 'Expected', 'What a game waits for.', expected),
    GameState: builder.unionType('GameState', {
      description: "A position, in the terms of the game's mode.",
      types: () => [...states()],
      resolveType: (state) => state.type,
    }),
    settingsFields: (t: Fields): object => ({
      settings: t.field({
        type: 'JSON',
        description: "A plug-in game's settings, as its `settingsSchema` describes them.",
      }),
      ...Object.fromEntries(
        games.flatMap((game) => {
          const type = game.graphql(builder).settings as
            InputObjectRef<PothosTypes, object> | undefined;
          const description = `For \`mode: ${game.mode}\`; with another mode it is refused.`;
          return type ? [[settingsKey(game.mode), t.field({ type, description })]] : [];
        }),
      ),
    }),
  };
});
