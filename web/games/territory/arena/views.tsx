import { useState } from 'react';
import { reducedMotion } from '../../../ui/index.ts';
import type { Arena } from './arena.ts';
import { Camera, wholeArena } from './camera.ts';
import { Canvas, type Surface } from './canvas.tsx';
import { paintMap, paintScene } from './paint.ts';

const MARGIN = 8;

interface Props {
  arena: Arena;
  /** Whose runner to follow. Without one, or until it has spawned, the whole arena shows. */
  seat: number | null;
}

interface ViewProps extends Props {
  isOver?: boolean;
  /** Who is followed, if that is not the viewer. */
  name?: string | undefined;
}

export function ArenaView({ arena, seat, isOver = false, name = 'your runner' }: ViewProps) {
  const [camera] = useState(() => new Camera());

  function paint(surface: Surface) {
    const heads = arena.playback.headsAt(surface.now);
    const head = heads.find((each) => each.seat === seat);
    const followed = camera.follow(head, surface, surface.now, reducedMotion.matches);
    const viewport = followed ?? wholeArena(arena.size, surface, MARGIN);
    paintScene(surface, { arena, heads, seat, viewport });
  }

  const label = seat === null ? 'The whole arena' : `The arena around ${name}`;
  return <Canvas className="arena" label={label} paint={paint} restMs={isOver ? 500 : 0} />;
}

export function Minimap({ arena, seat }: Props) {
  function paint(surface: Surface) {
    const heads = arena.playback.headsAt(surface.now);
    paintMap(surface, { arena, heads, seat, viewport: wholeArena(arena.size, surface, 0) });
  }
  return <Canvas className="minimap" label="A map of the whole arena" paint={paint} />;
}
