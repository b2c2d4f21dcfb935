import type { Seat } from '../../engine/vocabulary.ts';
import { colorOf, COLORS, FINISHED, LAST_ON_RING, SIDE, type Square } from './rules/board.ts';
import { squareOf } from './rules/piece.ts';
import { seatsIn } from './rules/position.ts';
import type { View } from './rules/view.ts';

const LEGEND = '. ring   _ base   b, r, g, y home lanes';

const keyOf = ({ x, y }: Square) => `${x},${y}`;

const EMPTY_BOARD = COLORS.flatMap(({ name, track, base }) => [
  ...base.map((square) => [keyOf(square), '_'] as const),
  ...track.map((square, at) => [keyOf(square), at < LAST_ON_RING ? '.' : name.charAt(0)] as const),
]);

const LINES = Array.from({ length: SIDE }, (_, index) => index + 1);

function describeSeat({ pieces, turn, dice, mover }: View, seat: Seat): string {
  const finished = pieces.filter((piece) => piece.seat === seat && piece.step === FINISHED);
  const facts = [`${finished.length} of 4 finished`];
  if (seat === turn) facts.push(dice === null ? 'to roll' : `to move a ${dice}`);
  const you = seat === mover ? ' (you)' : '';
  return `Seat ${seat}, ${colorOf(seat).name}${you}: ${facts.join(', ')}`;
}

/** With the x and y that `move` takes in `from`. */
export function drawLudo(view: View): string {
  const marks = new Map<string, string>(EMPTY_BOARD);
  for (const piece of view.pieces) {
    const square = squareOf(piece);
    if (square) marks.set(keyOf(square), piece.name);
  }
  const line = (lead: number | '', markAt: (x: number) => string) =>
    `${`${lead}`.padStart(2)}  ${LINES.map((x) => markAt(x).padEnd(3)).join('')}`.trimEnd();
  return [
    ...LINES.toReversed().map((y) => line(y, (x) => marks.get(keyOf({ x, y })) ?? '')),
    line('', String),
    '',
    LEGEND,
    ...seatsIn(view.pieces).map((seat) => describeSeat(view, seat)),
  ].join('\n');
}
