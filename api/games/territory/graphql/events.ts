import { describedEnum, perSchema } from '../../../schema/builder.ts';
import { eventTypes } from '../../../schema/event.ts';
import type { Cause } from '../rules/arena.ts';
import type { RunnerEliminated } from '../rules/draft.ts';
import type { LandCount, LandCounted } from '../rules/position.ts';

const SHARE = "The life's score: the largest share of the arena that it held, from 0 to 1.";

export const territoryEvents = perSchema((builder) => {
  const { eventType } = eventTypes(builder);

  const CauseEnum = describedEnum<Cause>(builder, 'Cause', 'Why a runner is out.', {
    WALL: 'It left the arena.',
    OWN_TRAIL: 'It entered its own trail.',
    CUT: 'Another runner entered its trail.',
    COLLISION: 'It met a runner that had as much land, or more.',
    NO_LAND: 'All of its land was captured.',
  });

  eventType<RunnerEliminated>('RunnerEliminated', 'A life in Territory was lost.', (t) => ({
    seat: t.int({ description: 'Whose.', resolve: ({ fact }) => fact.seat }),
    cause: t.field({ type: CauseEnum, description: 'How.', resolve: ({ fact }) => fact.cause }),
    bySeat: t.int({
      nullable: true,
      description: 'Who did it; null for `WALL` and `OWN_TRAIL`.',
      resolve: ({ fact }) => fact.bySeat,
    }),
    tick: t.int({ description: 'The first frame without it.', resolve: ({ fact }) => fact.tick }),
    share: t.float({ description: SHARE, resolve: ({ fact }) => fact.share }),
  }));

  const LandCountRef = builder.objectRef<LandCount>('LandCount').implement({
    description: 'How a life stood when it ended.',
    fields: (t) => ({
      seat: t.exposeInt('seat', { description: 'Whose it was.' }),
      area: t.exposeInt('area', { description: 'Its land; 0 for a player who left.' }),
      share: t.exposeFloat('share', { description: SHARE }),
    }),
  });

  eventType<LandCounted>(
    'LandCounted',
    'Lives in Territory ended with no elimination: all when time is up or the server stops, or that of a player who left.',
    (t) => ({
      counts: t.field({
        type: [LandCountRef],
        description: 'Most land first.',
        extensions: { cost: { times: 4 } },
        resolve: ({ fact }) => fact.counts,
      }),
    }),
  );
});
