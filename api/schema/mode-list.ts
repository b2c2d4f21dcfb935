import { readFileSync } from 'node:fs';
import { levelsOffered } from '../engine/bot.ts';
import type { GameType, PluginInfo } from '../engine/game-type.ts';
import { orThrow } from '../engine/refusal.ts';
import { packageFile } from '../package-file.ts';
import { botLevelTypes } from './bot-level.ts';
import { perSchema } from './builder.ts';
import { gamesOf, modeTypes } from './modes.ts';

export const screenPath = ({ name }: PluginInfo) => `/screens/${name}.js`;

/** At a table with the default settings, which is the largest. */
const seatingOf = ({ rules }: GameType) =>
  rules.seating(orThrow(rules.settings({}, { wins: 0, isProgram: true })));

/** A built-in game's rules are its page of the manual. */
const rulesOf = ({ mode, plugin }: GameType) =>
  plugin?.rules ?? readFileSync(packageFile('docs', 'rules', `${mode.toLowerCase()}.md`), 'utf8');

export const modeListTypes = perSchema((builder) => {
  const { Level } = botLevelTypes(builder);
  const { GameMode } = modeTypes(builder);

  const modes = gamesOf(builder).map((game) => {
    const { quorum, capacity } = seatingOf(game);
    return {
      mode: game.mode,
      title: game.rules.title,
      description: game.description,
      rules: rulesOf(game),
      minPlayers: Math.max(1, quorum),
      maxPlayers: capacity,
      botLevels: levelsOffered(game.bot),
      plugin: game.plugin,
    };
  });

  const PluginRef = builder.objectRef<PluginInfo>('Plugin').implement({
    description: 'What a client needs to offer a plug-in game.',
    fields: (t) => ({
      name: t.exposeString('name', { description: 'As its author wrote it, as `connect-four`.' }),
      version: t.exposeString('version', { description: 'It changes whenever its code does.' }),
      turnSeconds: t.exposeInt('turnSeconds', { description: 'The time for a turn, unless set.' }),
      settingsSchema: t.expose('settingsSchema', {
        type: 'JSON',
        description: "The JSON Schema of `createGame`'s `settings`. Every field has a default.",
        extensions: { cost: { points: 20 } },
      }),
      hasGrid: t.exposeBoolean('hasBoard', { description: 'Whether `PluginState.grid` is given.' }),
      screen: t.string({
        nullable: true,
        description: 'The path on this server of the ES module that draws it, if it has one.',
        resolve: (plugin) => (plugin.screen === null ? null : screenPath(plugin)),
      }),
    }),
  });

  const ModeRef = builder.objectRef<(typeof modes)[number]>('Mode').implement({
    description: 'A game that this server has.',
    fields: (t) => ({
      mode: t.expose('mode', { type: GameMode, description: 'What other calls take as `mode`.' }),
      title: t.exposeString('title', { description: 'Its name for people.' }),
      description: t.exposeString('description', { description: 'What it is, in one line.' }),
      rules: t.exposeString('rules', {
        description: "How to play, as Markdown. Empty if a plug-in's author wrote none.",
        extensions: { cost: { points: 100 } },
      }),
      minPlayers: t.exposeInt('minPlayers', { description: 'With this many it can start.' }),
      maxPlayers: t.exposeInt('maxPlayers', { description: 'The size of its largest table.' }),
      botLevels: t.expose('botLevels', {
        type: [Level],
        description: 'The house bots that can play it.',
      }),
      plugin: t.expose('plugin', {
        type: PluginRef,
        nullable: true,
        description: 'Null for a built-in game.',
      }),
    }),
  });

  builder.queryField('modes', (t) =>
    t.field({
      type: [ModeRef],
      description: 'The built-in games, and then the plug-ins.',
      extensions: { cost: { times: modes.length } },
      args: { onlyPlugins: t.arg.boolean({ description: 'Leaves out the built-in games.' }) },
      resolve: (_, { onlyPlugins }) => modes.filter(({ plugin }) => plugin ?? !onlyPlugins),
    }),
  );
});
