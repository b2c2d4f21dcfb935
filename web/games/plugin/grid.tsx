import { type CSSProperties, type KeyboardEvent, useState } from 'react';
import { type LegalMove, nameIn } from '../../play/game.ts';
import { type Cell, type Rows, useRowsBefore } from './cells.ts';
import type { Game, Update } from './fragments.ts';
import { seatStyle } from './players.tsx';
import { inWords, moveKey } from './words.ts';

interface Props {
  update: Update;
  rows: Rows;
  /** The move that the server has not answered yet. */
  pending: LegalMove | null;
  onPlay: (move: LegalMove) => void;
}

/** Where each key takes the focus from a cell. A place past an edge means that edge. */
const KEYS: Partial<Record<string, (row: number, column: number) => [number, number]>> = {
  ArrowUp: (row, column) => [row - 1, column],
  ArrowDown: (row, column) => [row + 1, column],
  ArrowLeft: (row, column) => [row, column - 1],
  ArrowRight: (row, column) => [row, column + 1],
  Home: (row) => [row, 0],
  End: (row) => [row, Infinity],
};

const within = (index: number, list: readonly unknown[] = []) =>
  Math.max(0, Math.min(index, list.length - 1));

function contentText(game: Game, { label, seat }: Cell): string {
  const owner = seat === game.me?.seat ? 'yours' : seat && `${nameIn(game, seat)}, seat ${seat}`;
  return [label, owner].filter(Boolean).join(', ') || 'empty';
}

/** A piece bears its seat's number, so that color is not all that tells whose it is. */
function Content({ game, cell: { label, seat } }: { game: Game; cell: Cell }) {
  const text = label && (
    <span className="label" style={{ '--letters': label.length } as CSSProperties}>
      {label}
    </span>
  );
  if (seat === undefined) return text;
  return (
    <span className="disc" style={seatStyle(game, seat)}>
      {text}
      <span className={text ? 'owner corner' : 'owner'} data-seat={seat} />
    </span>
  );
}

/** It is one stop for Tab, and the arrows move within it. */
export function Grid({ update, rows: all, pending, onPlay }: Props) {
  const { game, legalMoves = [] } = update;
  const hasCells = (cells: readonly Cell[]) => cells.length > 0;
  const rows = all.filter(hasCells);
  const before = useRowsBefore(update)?.filter(hasCells);
  const legal = new Set(legalMoves.map(moveKey));
  const [cursor, setCursor] = useState<[number, number]>([0, 0]);
  // All the cells that would make this move light up together, as a column does in Connect Four.
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const lit = pending ? moveKey(pending) : pointedAt;

  const nearest = ([row, column]: [number, number]) =>
    [within(row, rows), within(column, rows[within(row, rows)])] as const;
  const [cursorRow, cursorColumn] = nearest(cursor);

  function steer(event: KeyboardEvent) {
    const target = KEYS[event.key]?.(cursorRow, cursorColumn);
    if (!target) return;
    event.preventDefault();
    const [row, column] = nearest(target);
    event.currentTarget.children[row]?.querySelectorAll('button')[column]?.focus();
  }

  function draw(cell: Cell, row: number, column: number) {
    const key = cell.move ? moveKey(cell.move) : null;
    const move = key !== null && legal.has(key) ? cell.move : undefined;
    const old = before?.[row]?.[column];
    const isChanged = !!old && (old.seat !== cell.seat || old.label !== cell.label);
    const notes = [
      contentText(game, cell),
      isChanged && 'just changed',
      move && inWords(move.move),
    ];
    return (
      <div role="gridcell" key={column}>
        <button
          aria-label={`Row ${row + 1}, column ${column + 1}: ${notes.filter(Boolean).join(', ')}`}
          aria-disabled={!move}
          className={[isChanged && 'changed', move && key === lit && 'lit']
            .filter(Boolean)
            .join(' ')}
          tabIndex={row === cursorRow && column === cursorColumn ? 0 : -1}
          onClick={() => {
            if (move) onPlay(move);
          }}
          onPointerEnter={({ pointerType }) => {
            setPointedAt(pointerType === 'touch' ? null : key);
          }}
          onFocus={({ target }) => {
            setCursor([row, column]);
            if (target.matches(':focus-visible')) setPointedAt(key);
          }}
        >
          <Content key={cell.seat} game={game} cell={cell} />
        </button>
      </div>
    );
  }

  const size = {
    '--rows': rows.length,
    '--columns': Math.max(1, ...rows.map(({ length }) => length)),
  };
  return (
    <div
      className="plugin-grid"
      role="grid"
      aria-label="Board"
      style={size as CSSProperties}
      onKeyDown={steer}
      onPointerLeave={() => {
        setPointedAt(null);
      }}
    >
      {rows.map((cells, row) => (
        <div role="row" key={row}>
          {cells.map((cell, column) => draw(cell, row, column))}
        </div>
      ))}
    </div>
  );
}
