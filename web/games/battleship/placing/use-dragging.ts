import { type MouseEvent, type PointerEvent, useRef, useState } from 'react';
import { type Point, pointOf } from '../board/cells.ts';
import { middleOf } from '../board/poses.ts';
import { type Layout, shipOn } from './layout.ts';
import type { Placer } from './use-placing.ts';

interface Grip {
  readonly pointerId: number;
  readonly x: number;
  readonly y: number;
  /** Undefined for a ship in the dock. */
  readonly cell: string | undefined;
  readonly ship: number;
  readonly before: Layout;
}

const SLOP_PIXELS = 10;

/** The ship's middle when the square that it was grabbed by is on `cell`. */
function middleFor({ cell: taken, ship, before }: Grip, cell: string): Point {
  const [at, cells] = [pointOf(cell), before.ships[ship]?.cells ?? []];
  if (taken === undefined || cells.length === 0) return at;
  const [from, middle] = [pointOf(taken), middleOf(cells)];
  return { row: at.row + middle.row - from.row, column: at.column + middle.column - from.column };
}

const cellUnder = (x: number, y: number) =>
  document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-cell]')?.dataset.cell;

/** Drags ships from the dock and on the board. The handlers go on an element around both. */
export function useDragging(placer: Placer, onDrop: (pointer: null) => void) {
  const grip = useRef<Grip>(null);
  const hasDragged = useRef(false);
  const [drag, setDrag] = useState<{ x: number; y: number; at: Point | null } | null>(null);

  function onPointerDown({ target, button, isPrimary, pointerId, clientX, clientY }: PointerEvent) {
    if (button !== 0 || !isPrimary) return;
    hasDragged.current = false;
    const { layout } = placer;
    const { cell, ship: berth } =
      (target as Element).closest<HTMLElement>('[data-cell], [data-ship]')?.dataset ?? {};
    const under = cell === undefined ? Number(berth ?? -1) : shipOn(layout, pointOf(cell));
    const ship = under < 0 && cell !== undefined ? (layout.held ?? -1) : under;
    grip.current =
      ship < 0 ? null : { pointerId, x: clientX, y: clientY, cell, ship, before: layout };
  }

  function onPointerMove(event: PointerEvent) {
    const { pointerId, clientX: x, clientY: y, buttons, currentTarget } = event;
    const held = grip.current;
    if (held?.pointerId !== pointerId || buttons === 0) return;
    const cell = cellUnder(x, y);
    if (!hasDragged.current) {
      // A click that slips a little is still a click.
      const isFar = Math.hypot(x - held.x, y - held.y) > SLOP_PIXELS;
      if (!isFar || (cell !== undefined && cell === held.cell)) return;
      hasDragged.current = true;
      currentTarget.setPointerCapture(pointerId);
      placer.take(held.ship);
    }
    setDrag({ x, y, at: cell === undefined ? null : middleFor(held, cell) });
  }

  /** A ship that is dropped where it cannot lie goes back to where it lay. */
  function release({ pointerId, type, clientX, clientY }: PointerEvent) {
    const held = grip.current;
    if (held?.pointerId !== pointerId) return;
    grip.current = null;
    if (!hasDragged.current) return;
    setDrag(null);
    onDrop(null);
    const cell = type === 'pointerup' ? cellUnder(clientX, clientY) : undefined;
    const isPut = cell !== undefined && placer.put(middleFor(held, cell));
    if (!isPut && held.before.ships[held.ship]?.cells.length) placer.change(held.before);
  }

  function onClickCapture(event: MouseEvent) {
    if (hasDragged.current && event.detail > 0) event.stopPropagation();
  }

  return {
    drag,
    handlers: {
      onPointerDown,
      onPointerMove,
      onPointerUp: release,
      onPointerCancel: release,
      onClickCapture,
    },
  };
}
