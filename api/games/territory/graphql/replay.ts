import type { Replay } from '../../../runtime/real-time/replays.ts';
import { perSchema } from '../../../schema/builder.ts';
import { describePage, pageSize, type Paging } from '../../../schema/pages.ts';
import type { Tick } from '../rules/frame.ts';
import { frameTypes } from './frames.ts';

const FRAME_PAGE: Paging = { usual: 25, most: 'page' };

/** How far a seek has to play is not known ahead, so it pays for each slice of time as it goes. */
const POINTS_A_SLICE = 10_000;

export const replayTypes = perSchema((builder) => {
  const { TickRef } = frameTypes(builder);

  const ReplayRef = builder.objectRef<Replay>('RoundReplay').implement({
    description: 'A finished round of Territory, played again from its recording.',
    fields: (t) => ({
      ticks: t.exposeInt('ticks', {
        description:
          'The number of its last frame. If its server crashed, up to 5 s are missing at the end.',
      }),
      frames: t.field({
        type: [TickRef],
        description:
          'Frames as `arenaTicked` sent them. The first is a keyframe, so a page can begin anywhere. With all of their fields, 25 fit into the usual limit of cost.',
        extensions: { cost: { points: 10_000, paging: FRAME_PAGE, pointsAnItem: 100 } },
        args: {
          from: t.arg.int({ description: 'The number of the first frame; 0 unless set.' }),
          first: t.arg.int({ description: describePage(FRAME_PAGE) }),
        },
        resolve: (replay, { from, first }, { services, address }) =>
          replay.frames(from ?? 0, pageSize(first, FRAME_PAGE, services.limits), () =>
            services.lowPriority.enter(address, POINTS_A_SLICE),
          ) as Promise<Tick[]>,
      }),
    }),
  });

  return { ReplayRef };
});
