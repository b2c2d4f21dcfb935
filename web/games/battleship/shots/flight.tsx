import { type CSSProperties, useEffect, useLayoutEffect, useRef } from 'react';
import { createPortal } from 'react-dom';
import { playEffect } from '../../../sound/effects.ts';
import { range, useTimeout } from '../../../ui/index.ts';
import { centeredOn, HEADINGS, pointOf } from '../board/cells.ts';
import { LAUNCH } from '../sounds.ts';
import './shots.css';
import type { Shot } from './use-salvos.ts';

export const FLIGHT_MS = 500;
const OFF_SCREEN = 80;
const FRAMES = 16;

interface Props {
  shot: Shot;
  size: number;
  isIncoming: boolean;
  onLand: (shot: Shot) => void;
}

/** A shot on its way. It is drawn on the sea, in units of one cell. */
export function Flight({ shot, size, isIncoming, onLand }: Props) {
  useEffect(() => {
    playEffect(LAUNCH);
  }, []);
  useTimeout(FLIGHT_MS, () => {
    onLand(shot);
  });

  return shot.direction === null ? (
    <Missile target={shot.target} isIncoming={isIncoming} />
  ) : (
    <Torpedo shot={shot} direction={shot.direction} size={size} />
  );
}

/** From beyond the left or the right of the window, over a high point, down on to the target. */
function arcTo(target: DOMRect, isFromRight: boolean): Keyframe[] {
  const [x, y] = [target.left + target.width / 2, target.top + target.height / 2];
  const [fromX, fromY] = [isFromRight ? innerWidth + OFF_SCREEN : -OFF_SCREEN, y + 120];
  // A target near the top of the window gets a flatter arc, which stays in sight.
  const rise = Math.max(220, Math.min(Math.abs(x - fromX) * 0.6, 1.7 * y));
  const [overX, overY] = [fromX + (x - fromX) * 0.75, y - rise];
  return range(FRAMES + 1).map((frame) => {
    const t = frame / FRAMES;
    const [a, b] = [fromX + (overX - fromX) * t, fromY + (overY - fromY) * t];
    const [c, d] = [overX + (x - overX) * t, overY + (y - overY) * t];
    // Taken from the horizontal, so that the rotation never wraps around at 180°.
    const climb = Math.atan2(d - b, Math.abs(c - a));
    return {
      translate: `${a + (c - a) * t}px ${b + (d - b) * t}px`,
      rotate: `${isFromRight ? Math.PI - climb : climb}rad`,
      scale: 1.25 - 0.6 * t * t,
    };
  });
}

function Missile({ target, isIncoming }: { target: string; isIncoming: boolean }) {
  const mark = useRef<SVGCircleElement>(null);
  const missile = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const box = mark.current?.getBoundingClientRect();
    if (!box) return;
    // The viewer's own fleet is on the right, so the enemy's fire comes from the left.
    missile.current?.animate(arcTo(box, !isIncoming), { duration: FLIGHT_MS, fill: 'forwards' });
  }, [isIncoming]);

  return (
    <g transform={centeredOn(pointOf(target))}>
      <circle ref={mark} className="shadow" r=".3" />
      {createPortal(
        <div className="sky" aria-hidden>
          <svg ref={missile} className="missile" viewBox="-120 -12 120 24">
            <path className="trail" d="M-44-3-120 0l76 3z" />
            <path className="flame" d="M-42-4q-14 0-28 4 14 4 28 4z" />
            <path className="fins" d="M-32-4l-12-7v22l12-7z" />
            <path className="body" d="M-43-4.5h31v9h-31z" />
            <path className="fins" d="M-12-4.5q8 .5 12 4.5-4 4-12 4.5z" />
          </svg>
        </div>,
        document.body,
      )}
    </g>
  );
}

function Torpedo(props: { shot: Shot; direction: NonNullable<Shot['direction']>; size: number }) {
  const { shot, direction, size } = props;
  const [last, isAcross] = [size - 1, direction === 'LEFT' || direction === 'RIGHT'];
  const edge = direction === 'RIGHT' || direction === 'DOWN' ? 0 : last;
  const along = isAcross ? 'column' : 'row';
  const hit = shot.cells.find(({ state }) => state === 'HIT');
  const reach = hit ? Math.abs(pointOf(hit.coordinate)[along] - edge) : size;
  const start = { ...pointOf(shot.target), [along]: edge };
  return (
    <g transform={`${centeredOn(start)} rotate(${HEADINGS[direction]})`}>
      <g className="running" style={{ '--reach': `${reach}px` } as CSSProperties}>
        <path className="trail" d="M-.6-.1-3.5-.25v.5L-.6.1z" />
        <path className="body" d="M-.75-.2l.2.08h.6a.16.12 0 0 1 0 .24h-.6l-.2.08Z" />
      </g>
    </g>
  );
}
