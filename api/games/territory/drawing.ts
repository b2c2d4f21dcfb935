import type { Direction } from '../../engine/direction.ts';
import type { Seat, Viewpoint } from '../../engine/vocabulary.ts';
import type { Point } from './rules/arena.ts';
import type { Strip, Tick } from './rules/frame.ts';

/** Each is two characters wide, which makes it square and keeps the arena within 80 columns. */
const MOST_SQUARES = 39;

const LISTED_RUNNERS = 10;

const ARROWS: Readonly<Record<Direction, string>> = { UP: '^', DOWN: 'v', LEFT: '<', RIGHT: '>' };

const LETTERS = 'abcdefghijklmnopqrstuvwxyz';

const letterOf = (seat: Seat | null) => LETTERS.charAt(((seat ?? 1) - 1) % LETTERS.length);

/** A large arena is scaled down. A square then shows the last that is drawn in it. */
export function drawArena(size: number, frame: Tick, viewpoint: Viewpoint): string {
  const scale = Math.ceil(size / MOST_SQUARES);
  const side = Math.ceil(size / scale);
  const squares = Array.from({ length: side }, () => Array<string>(side).fill('  '));
  const scaled = (line: number) => Math.floor(line / scale);
  const draw = ({ x, y, length = 1 }: Point & Partial<Strip>, mark: string) =>
    squares[scaled(y)]?.fill(mark, scaled(x), scaled(x + length - 1) + 1);
  const headOf = (seat: Seat) => (seat === viewpoint ? '@' : letterOf(seat).toUpperCase());

  for (const strip of frame.land) draw(strip, letterOf(strip.seat).repeat(2));
  for (const strip of frame.trails) draw(strip, `${letterOf(strip.seat)}.`);
  for (const powerUp of frame.powerUps) draw(powerUp, '**');
  const me = frame.runners.filter(({ seat }) => seat === viewpoint);
  for (const runner of [...frame.runners, ...me]) {
    draw(runner, headOf(runner.seat) + ARROWS[runner.direction]);
  }

  const wall = `+${'--'.repeat(side)}+`;
  return [
    `Tick ${frame.number}, ${size} by ${size} cells${scale > 1 ? `, drawn at 1:${scale}` : ''}`,
    wall,
    ...squares.map((row) => `|${row.join('')}|`),
    wall,
    'aa land   a. trail   A> runner   @> you   ** power-up',
    ...frame.runners
      .filter(({ seat }, rank) => rank < LISTED_RUNNERS || seat === viewpoint)
      .map(({ seat, area, x, y }) => {
        const you = seat === viewpoint ? ' (you)' : '';
        return `${letterOf(seat)}  Seat ${seat}${you}: ${area} cells, at ${x},${y}`;
      }),
  ].join('\n');
}
