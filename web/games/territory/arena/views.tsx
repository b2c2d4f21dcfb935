import { useState } from 'react';
import { reducedMotion } from '../../../ui/motion.ts';
import type { Arena } from './arena.ts';
import { Camera, wholeArena } from './camera.ts';
import { Canvas, type Easel } from './canvas.tsx';
import { paintMap, paintScene } from './paint.ts';

const MARGIN = 8;

interface Props {
  arena: Arena;
  /** Whose runner to follow. Without one, or until it has spawned, the whole arena shows. */
  seat: number | null;
}

export function ArenaView({ arena, seat, isOver = false }: Props & { isOver?: boolean }) {
  const [camera] = useState(() => new Camera());

  function paint(easel: Easel) {
    const heads = arena.playback.headsAt(easel.now);
    const head = heads.find((each) => each.seat === seat);
    const followed = camera.follow(head, easel, easel.now, reducedMotion.matches);
    paintScene(easel, {
      arena,
      heads,
      seat,
      lens: followed ?? wholeArena(arena.size, easel, MARGIN),
    });
  }

  const label = seat === null ? 'The whole arena' : 'The arena around your runner';
  return <Canvas className="arena" label={label} paint={paint} restMs={isOver ? 500 : 0} />;
}

export function Minimap({ arena, seat }: Props) {
  function paint(easel: Easel) {
    const heads = arena.playback.headsAt(easel.now);
    paintMap(easel, { arena, heads, seat, lens: wholeArena(arena.size, easel, 0) });
  }
  return <Canvas className="minimap" label="A map of the whole arena" paint={paint} />;
}
