import { allOf } from '../../engine/words.ts';
import { cellAt } from './rules/coordinate.ts';
import type { BoardView, View } from './rules/view.ts';

const TERMINAL_COLUMNS = 80;
const CELL_WIDTH = 3;
const GAP = '    ';

const LEGEND = '. water   S ship   o miss   X hit   # sunk';

function drawBoard(title: string, { rows }: BoardView): string[] {
  const line = (lead: string, cells: readonly string[]) =>
    `${lead} ${cells.map((cell) => cell.padStart(CELL_WIDTH)).join('')}`;
  const numbers = rows.map((_, column) => `${column + 1}`);
  return [
    `${GAP}${title}`,
    line(' ', numbers),
    ...rows.map((marks, row) => line(cellAt(row, 0).charAt(0), marks.split(''))),
  ];
}

/** Side by side if a terminal has room for that. */
function arranged([left = [], right = []]: readonly string[][]): string[] {
  const width = Math.max(...left.map(({ length }) => length));
  if (2 * width + GAP.length > TERMINAL_COLUMNS) return [...left, '', ...right];
  return left.map((line, index) => `${line.padEnd(width)}${GAP}${right[index] ?? ''}`);
}

function describeFleet({ phase }: View, { ready, ships, shipsAfloat }: BoardView): string {
  if (phase === 'PLACING') return ready ? 'ready' : 'not ready';
  const sunk = ships.filter((ship) => ship.sunk).map(({ name }) => name);
  return sunk.length > 0 ? `${shipsAfloat} afloat, lost ${allOf(sunk)}` : `${shipsAfloat} afloat`;
}

/** Both boards, the viewer's first. `notesOn` gives a variant's own lines about one of them. */
export function drawSea<Board extends BoardView>(
  view: View<Board>,
  notesOn: (board: Board) => readonly string[] = () => [],
): string {
  const { myBoard, enemyBoard, myTurn } = view;
  const boards = myBoard && enemyBoard ? [myBoard, enemyBoard] : view.boards;
  const nameOf = ({ seat }: Board) => `Seat ${seat}${seat === myBoard?.seat ? ' (you)' : ''}`;
  return [
    ...arranged(boards.map((board) => drawBoard(nameOf(board), board))),
    '',
    LEGEND,
    ...boards.flatMap((board) => [
      `${nameOf(board)}: ${describeFleet(view, board)}`,
      ...notesOn(board).map((note) => `  ${note}`),
    ]),
    ...(myTurn ? ['Your turn to fire.'] : []),
  ].join('\n');
}
