import { compass } from '../../engine/direction.ts';
import type { Notation } from '../../engine/notation.ts';
import type { Live } from '../../runtime/game-queries.ts';
import { drawArena } from './drawing.ts';
import type { Tick } from './rules/frame.ts';
import { tickMs } from './rules/settings.ts';
import type { View } from './rules/view.ts';

type LiveView = View & Live & { readonly frame: Tick };

const myRunner = ({ frame, viewpoint }: LiveView) =>
  frame.runners.find(({ seat }) => seat === viewpoint) ?? null;

export const territoryNotation: Notation<LiveView> = {
  json(view) {
    const { settings, standings } = view;
    const { number: tick, runners, land, trails, powerUps } = view.frame;
    const terms = { size: settings.size, tickMs: tickMs(settings) };
    return { ...terms, tick, me: myRunner(view), runners, land, trails, powerUps, standings };
  },

  text: ({ settings, frame, viewpoint }) => drawArena(settings.size, frame, viewpoint),

  /** Going straight on is one of the choices, though it changes nothing. */
  legalMoves(view) {
    const heading = myRunner(view)?.direction;
    const ways = heading ? [heading, compass[heading].left, compass[heading].right] : [];
    return ways.map((direction) => ({ move: 'steer', input: { direction } }));
  },
};
