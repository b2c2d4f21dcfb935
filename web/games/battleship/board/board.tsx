import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useRef,
  useState,
} from 'react';
import { isFocusIdle, range, wasByKeyboard } from '../../../ui/index.ts';
import { GridLines } from './art.tsx';
import { cellAt, centeredOn, type Point, rowName } from './cells.ts';

export interface Picking {
  canPick: (at: Point) => boolean;
  /** `isByTouch` tells that no hover came before the pick. */
  onPick: (at: Point, isByTouch: boolean) => void;
  onPoint?: (at: Point | null) => void;
  takesFocus?: boolean;
  /** A pick that the server has not answered yet. */
  pending?: Point | null;
  /** A square is meant to be picked twice in a row, so a double click counts as two. */
  repeats?: boolean;
}

/** Without `canPick`, the board is read-only. */
interface Props extends Partial<Picking> {
  label: string;
  size: number;
  /** A right click picks as well. */
  takesEitherButton?: boolean;
  /** The cells where a touch drags a ship. Elsewhere it scrolls the page. */
  isGrip?: (at: Point) => boolean;
  /** What is on a cell, in words. */
  describe: (at: Point) => string;
  /** Drawn on the sea, in units of one cell. */
  children: ReactNode;
}

const STEPS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const CROSSHAIRS = 'M-.26 0a.26.26 0 1 0 .52 0a.26.26 0 1 0-.52 0M-.4 0h.8M0-.4v.8';

/** A sea with a grid of buttons over it. It is one stop for Tab, and the arrows move within it. */
export function Board(props: Props) {
  const { label, size, describe, canPick, onPick, onPoint, takesFocus, children } = props;
  const { pending, repeats, takesEitherButton, isGrip } = props;
  const isPickable = canPick !== undefined;
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState<Point>({ row: 0, column: 0 });
  const isByTouch = useRef(false);
  const lines = range(size);
  useEffect(() => {
    if (!takesFocus && !(isPickable && wasByKeyboard() && isFocusIdle())) return;
    grid.current?.querySelector<HTMLElement>(`[tabindex='0']`)?.focus({ preventScroll: true });
  }, [takesFocus, isPickable]);

  function steer(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    const row = grid.current?.children[cursor.row + step[0]];
    row?.querySelectorAll('button')[cursor.column + step[1]]?.focus();
  }

  function cell(at: Point) {
    const isOpen = canPick?.(at) ?? false;
    return (
      <div role="gridcell" key={at.column}>
        <button
          aria-label={`${cellAt(at)}, ${describe(at)}`}
          aria-disabled={!isOpen}
          className={isGrip?.(at) ? 'grip' : undefined}
          data-cell={cellAt(at)}
          tabIndex={at.row === cursor.row && at.column === cursor.column ? 0 : -1}
          onPointerDown={({ pointerType }) => {
            isByTouch.current = pointerType === 'touch';
          }}
          onClick={({ detail: clicks }) => {
            if (isOpen) onPick?.(at, clicks > 0 && isByTouch.current);
          }}
          onContextMenu={(event) => {
            if (!takesEitherButton) return;
            event.preventDefault();
            // A long touch fires this event too, but is the start of a drag.
            if (isOpen && !isByTouch.current) onPick?.(at, false);
          }}
          onPointerEnter={(event) => {
            if (event.pointerType !== 'touch') onPoint?.(at);
          }}
          onFocus={(event) => {
            setCursor(at);
            if (event.target.matches(':focus-visible')) onPoint?.(at);
          }}
        />
      </div>
    );
  }

  return (
    <div className="board" style={{ '--size': size } as CSSProperties}>
      <div className="column-names" aria-hidden>
        {lines.map((column) => (
          <span key={column}>{column + 1}</span>
        ))}
      </div>
      <div className="row-names" aria-hidden>
        {lines.map((row) => (
          <span key={row}>{rowName(row)}</span>
        ))}
      </div>
      <div className="sea">
        <svg viewBox={`0 0 ${size} ${size}`} aria-hidden>
          <GridLines width={size} height={size} />
          {children}
          {pending && <path className="pending" transform={centeredOn(pending)} d={CROSSHAIRS} />}
        </svg>
        <div
          ref={grid}
          role="grid"
          aria-label={label}
          data-repeats={repeats || undefined}
          onKeyDown={steer}
          onPointerLeave={({ pointerType }) => {
            if (pointerType !== 'touch') onPoint?.(null);
          }}
        >
          {lines.map((row) => (
            <div role="row" key={row}>
              {lines.map((column) => cell({ row, column }))}
            </div>
          ))}
        </div>
      </div>
    </div>
  );
}
