import { describedEnum, perSchema } from '../../../schema/builder.ts';
import { directionTypes } from '../../../schema/direction.ts';
import type { PowerUp, PowerUpKind } from '../rules/arena.ts';
import type { RunnerView, Strip, Tick } from '../rules/frame.ts';
import { BOOST_TICKS, SHIELD_TICKS } from '../rules/power-ups.ts';

const X = { description: 'From the left, from 0.' };
const Y = { description: 'From the top, from 0.' };

function powersOf({ boostTicks, shieldTicks }: RunnerView): PowerUpKind[] {
  const powers: PowerUpKind[] = boostTicks > 0 ? ['BOOST'] : [];
  return shieldTicks > 0 ? [...powers, 'SHIELD'] : powers;
}

export const frameTypes = perSchema((builder) => {
  const { DirectionEnum } = directionTypes(builder);

  const Kind = describedEnum<PowerUpKind>(
    builder,
    'PowerUpKind',
    'What a power-up does for its finder.',
    {
      BOOST: `For ${BOOST_TICKS} ticks it moves two cells a tick.`,
      SHIELD: `For ${SHIELD_TICKS} ticks its trail cannot be cut.`,
      SPLASH: 'The 5×5 around it becomes its land.',
    },
  );

  const StripRef = builder.objectRef<Strip>('Strip').implement({
    description: 'Cells side by side, from (x, y) rightward.',
    fields: (t) => ({
      x: t.exposeInt('x', X),
      y: t.exposeInt('y', Y),
      length: t.exposeInt('length', { description: 'How many. A strip stays in its row.' }),
      seat: t.exposeInt('seat', {
        nullable: true,
        description: 'Whose they are; null clears them.',
      }),
    }),
  });

  const RunnerRef = builder.objectRef<RunnerView>('Runner').implement({
    description: 'A player who is alive in the arena.',
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: "Its name and color are in the game's `players`." }),
      x: t.exposeInt('x', X),
      y: t.exposeInt('y', Y),
      direction: t.expose('direction', {
        type: DirectionEnum,
        description: 'Where it goes on to unless it is steered.',
      }),
      area: t.exposeInt('area', { description: 'How many cells are its land.' }),
      powers: t.field({
        type: [Kind],
        description: 'Those that work in the next tick.',
        resolve: powersOf,
      }),
      boostTicks: t.exposeInt('boostTicks', { description: 'How many more ticks `BOOST` works.' }),
      shieldTicks: t.exposeInt('shieldTicks', {
        description: 'How many more ticks `SHIELD` works.',
      }),
    }),
  });

  const PowerUpRef = builder.objectRef<PowerUp>('PowerUp').implement({
    description: 'A power-up that lies in the arena, for whoever runs over it.',
    fields: (t) => ({
      x: t.exposeInt('x', X),
      y: t.exposeInt('y', Y),
      kind: t.expose('kind', { type: Kind, description: 'What it does.' }),
    }),
  });

  const TickRef = builder.objectRef<Tick>('Tick').implement({
    description: 'A frame of Territory: the arena after a tick. It is the same for every viewer.',
    fields: (t) => ({
      number: t.exposeInt('number', { description: 'How many ticks the round has had.' }),
      isKeyframe: t.exposeBoolean('isKeyframe', {
        description:
          'True: clear the arena, and the strips are all that is in it. False: they are the cells that changed since the frame before.',
      }),
      land: t.expose('land', {
        type: [StripRef],
        description: 'Who owns which cells.',
        extensions: { cost: { times: 100 } },
      }),
      trails: t.expose('trails', {
        type: [StripRef],
        description: 'A layer over the land. Where a shield let two trails cross, it shows one.',
        extensions: { cost: { times: 100 } },
      }),
      runners: t.expose('runners', {
        type: [RunnerRef],
        description: 'All who are alive, most land first.',
        extensions: { cost: { times: 32 } },
      }),
      powerUps: t.expose('powerUps', {
        type: [PowerUpRef],
        description: 'All that lie there now.',
      }),
    }),
  });

  builder.subscriptionField('arenaTicked', (t) =>
    t.field({
      type: TickRef,
      description:
        "Territory's frames: a keyframe at once, and again after falling behind; otherwise only what changed. It completes when the round is over.",
      args: { gameId: t.arg.id({ required: true, description: 'The round to follow.' }) },
      subscribe: (_, { gameId }, { runtime, viewerId }) =>
        runtime.queries.watchFrames(gameId, viewerId),
      resolve: (frame) => frame as Tick,
    }),
  );

  return { TickRef };
});
