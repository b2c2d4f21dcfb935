import { useLayoutEffect, useRef } from 'react';
import { reducedMotion } from '../../../ui/index.ts';
import { FINISHED, type Move, paint, type Piece, type Spot, spotOf, walkOf } from './squares.ts';

export const MS_A_STEP = 150;
const FLIGHT_MS = 700;

/** A token is one square wide, and lies on the middle of the board until it is moved. */
const place = ([x, y]: Spot) => `${x * 100}% ${y * 100}%`;

/** How many steps a move lasts. Leaving the base counts as two. */
export const stepsOf = ({ fromStep, toStep }: Move) => (fromStep === 0 ? 2 : toStep - fromStep);

function walk(token: HTMLElement, move: Move) {
  const frames = walkOf(move).map((spot) => ({
    translate: place(spot),
    easing: 'ease-in-out',
    visibility: 'visible',
    zIndex: 2,
  }));
  token.animate(frames, stepsOf(move) * MS_A_STEP);
}

/** A captured piece waits for its captor to arrive, and then flies back to its base. */
function goHome(token: HTMLElement, piece: string, fromStep: number, waitMs: number) {
  const [from, to] = [spotOf(piece, fromStep), spotOf(piece, 0)];
  const aloft: Spot = [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2];
  token.animate(
    [
      { translate: place(from), rotate: '0turn', zIndex: 1 },
      { translate: place(aloft), scale: 1.7, zIndex: 3 },
      { translate: place(to), rotate: '1turn', zIndex: 3 },
    ],
    { delay: waitMs, duration: FLIGHT_MS, easing: 'ease-in-out', fill: 'backwards' },
  );
}

interface Props {
  piece: Piece;
  label: string;
  isMovable: boolean;
  /** Whether it is the viewer's, with a roll waiting. */
  isInPlay: boolean;
  lastMove: Move | undefined;
  onPoint?: (piece: string | null) => void;
  onPick?: (piece: string) => void;
}

export function Token({ piece, label, isMovable, isInPlay, lastMove, onPoint, onPick }: Props) {
  const { name, seat, step } = piece;
  const button = useRef<HTMLButtonElement>(null);
  const shownStep = useRef(step);
  useLayoutEffect(() => {
    const [token, before] = [button.current, shownStep.current];
    shownStep.current = step;
    if (!token || !lastMove || before === step || reducedMotion.matches) return;
    // Any other change, such as a jump in a replay, is not animated.
    if (lastMove.piece === name && lastMove.fromStep === before) walk(token, lastMove);
    if (lastMove.captures === name) goHome(token, name, before, stepsOf(lastMove) * MS_A_STEP);
  }, [name, step, lastMove]);

  const looks = [paint(seat), isMovable && 'movable', step === FINISHED && 'finished'];
  return (
    <button
      ref={button}
      className={`token ${looks.filter(Boolean).join(' ')}`}
      style={{ translate: place(spotOf(name, step)) }}
      aria-label={label}
      aria-disabled={!isMovable}
      tabIndex={isInPlay ? 0 : -1}
      onClick={() => onPick?.(name)}
      onKeyDown={(event) => {
        // The focus comes here from the die, whose key may still be held.
        if (event.repeat && event.key === 'Enter') event.preventDefault();
      }}
      onPointerEnter={() => onPoint?.(name)}
      onPointerLeave={() => onPoint?.(null)}
      onFocus={({ target }) => {
        if (target.matches(':focus-visible')) onPoint?.(name);
      }}
      onBlur={() => onPoint?.(null)}
    >
      <span>{name}</span>
    </button>
  );
}
