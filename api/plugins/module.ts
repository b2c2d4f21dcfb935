import { createContext, Script } from 'node:vm';
import { pluginRows } from '../engine/plugin/position.ts';
import { type PluginAction, pluginRules } from '../engine/plugin/rules.ts';
import { pluginNotation } from '../engine/plugin/view.ts';
import type { GameModule } from '../games/game-module.ts';
import { perSchema } from '../schema/builder.ts';
import { pluginTypes } from '../schema/plugin.ts';
import type { BotPool } from './bot-pool.ts';
import { botFor, remoteFor } from './house-bot.ts';
import { jsonSchemaOf } from './input-fields.ts';
import type { Plugin } from './load.ts';
import { defineMutations } from './mutations.ts';
import { withPlaces } from './places.ts';

const TIMEOUT_MS = 50;
const [CALL, caller] = [new Script('call()'), createContext()];

/** Node can interrupt only a script, so the call is made from one. */
function withTimeout<Result>(call: () => Result): Result {
  return CALL.runInContext(Object.assign(caller, { call }), { timeout: TIMEOUT_MS }) as Result;
}

/** A plug-in as the same kind of value that a built-in game is. */
export function moduleOf(plugin: Plugin, pool: BotPool): GameModule {
  const { game, definition, version, screen } = plugin;
  const { mode, players } = game;
  const plain = withPlaces(plugin, pluginRules({ ...game, withTimeout }), [
    'settings',
    'begin',
    'decide',
  ]);
  const rules: typeof plain = {
    ...plain,
    view: (position, seat) =>
      withPlaces(plugin, plain.view(position, seat), ['json', 'text', 'board', 'legalMoves']),
  };
  return {
    mode,
    description:
      definition.description ??
      `A game for ${[...new Set([players.min, players.max])].join(' to ')}`,
    rules,
    bot: botFor(plugin, pool),
    rows: pluginRows,
    notation: pluginNotation,
    plugin: {
      version,
      name: definition.name,
      rules: definition.rules ?? '',
      turnSeconds: game.turnSeconds,
      settingsSchema: jsonSchemaOf(definition.settings),
      hasBoard: game.board !== undefined,
      screen: screen?.code ?? null,
    },
    expected: {},
    actionFor: (move, input): PluginAction => ({ type: mode, move, input }),
    graphql: perSchema((builder) => {
      defineMutations(builder, plugin);
      return { state: pluginTypes(builder).PluginState };
    }),
    arena: { mostPlayers: players.max, moveEvents: ['MovePlayed'] },
    remote: remoteFor(plugin, pool),
  };
}
