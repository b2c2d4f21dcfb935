import type { Range } from '../../../engine/settings.ts';
import type { WithFrames } from '../../../runtime/game-queries.ts';
import { botLevelTypes } from '../../../schema/bot-level.ts';
import { perSchema } from '../../../schema/builder.ts';
import { LOOK_UP_COST } from '../../../schema/cost.ts';
import type { Tick } from '../rules/frame.ts';
import type { Standing } from '../rules/position.ts';
import { countsForHighScores, RANGES, termsOf, tickMs } from '../rules/settings.ts';
import type { View } from '../rules/view.ts';
import { frameTypes } from './frames.ts';
import { replayTypes } from './replay.ts';

const within = ({ least, most, usual }: Range) =>
  `from ${least} to ${most.toLocaleString('en')}; ${usual} unless set.`;

export const territoryState = perSchema((builder) => {
  const { Level } = botLevelTypes(builder);
  const { TickRef } = frameTypes(builder);
  const { ReplayRef } = replayTypes(builder);

  const TerritorySettings = builder.inputType('TerritorySettings', {
    description: 'The terms of a round of Territory.',
    fields: (t) => ({
      size: t.int({ description: `Cells a side, ${within(RANGES.size)}` }),
      bots: t.int({
        description: `House bots, ${within(RANGES.bots)} Any in \`houseBots\` add to them.`,
      }),
      botLevel: t.field({ type: Level, description: 'That of `bots`; MEDIUM unless set.' }),
      speed: t.int({ description: `A tick every 192 ms down to 64 ms, ${within(RANGES.speed)}` }),
      roundSeconds: t.int({ description: `Its length, ${within(RANGES.roundSeconds)}` }),
      powerUps: t.boolean({
        description: 'Off unless set. There is at most one for every 1,000 cells.',
      }),
    }),
  });

  const StandingRef = builder.objectRef<Standing>('Standing').implement({
    description: 'What a player has done in a round of Territory.',
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: 'Whose it is.' }),
      area: t.exposeInt('area', {
        description: 'Their land when time was up, or the server stopped; 0 until then.',
      }),
      bestShare: t.exposeFloat('bestShare', {
        description: 'The best score among their lives that have ended, from 0 to 1.',
      }),
      eliminations: t.exposeInt('eliminations', { description: 'How often they put another out.' }),
      livesLost: t.exposeInt('livesLost', { description: 'How often they were put out.' }),
    }),
  });

  const TerritoryState = builder.objectRef<View & WithFrames>('TerritoryState').implement({
    description: 'A round of Territory. `arenaTicked` follows its arena.',
    fields: (t) => ({
      size: t.int({ description: 'Cells a side.', resolve: ({ settings }) => settings.size }),
      tickMs: t.int({
        description: 'The time from one tick to the next.',
        resolve: ({ settings }) => tickMs(settings),
      }),
      respawnTicks: t.int({
        description: 'From an elimination to the next life. A house bot also waits for empty land.',
        resolve: ({ settings }) => termsOf(settings).respawnTicks,
      }),
      hasPowerUps: t.boolean({
        description: 'Whether power-ups appear.',
        resolve: ({ settings }) => termsOf(settings).mostPowerUps > 0,
      }),
      countsForHighScores: t.boolean({
        description: 'Whether its settings are at least as hard as the default ones.',
        resolve: ({ settings }) => countsForHighScores(settings),
      }),
      standings: t.expose('standings', {
        type: [StandingRef],
        description: 'By seat.',
        extensions: { cost: { times: 32 } },
      }),
      keyframe: t.field({
        type: TickRef,
        description:
          'The arena now. A minute after the round, or after a restart, it is empty and numbered 0; `replay` has the past.',
        extensions: { cost: { points: 2000, times: 10 } },
        resolve: (state) => state.keyframe() as Promise<Tick>,
      }),
      replay: t.field({
        type: ReplayRef,
        nullable: true,
        description:
          'Null while the round runs, and for one that has no recording: release 0.1.0 stored it, or its server crashed in its first 5 s.',
        extensions: { cost: LOOK_UP_COST },
        resolve: (state) => state.replay(),
      }),
    }),
  });

  return { TerritorySettings, TerritoryState };
});
