import { inert } from '../../engine/refusal.ts';
import type { PlayedMove, Problem } from './problem.ts';

/** Of a longer game, the first and the last moves are shown. The seed gives them all. */
const SHOWN_MOVES = 60;

const moveLine = ({ seat, move, input }: PlayedMove, index: number) =>
  `    ${index + 1}. seat ${seat}: ${move} ${JSON.stringify(input).replace(/^{}$/, '')}`.trimEnd();

function moveLines(moves: readonly PlayedMove[]): string[] {
  const lines = moves.map(moveLine);
  if (lines.length <= SHOWN_MOVES) return lines;
  return [...lines.slice(0, 10), `    … ${lines.length - 20} more …`, ...lines.slice(-10)];
}

/** For a terminal. `again` says how to play a seed once more. */
export const reportOf = (problems: readonly Problem[], again: (seed: number) => string): string =>
  problems
    .map(({ message, place, seed, seats, settings, moves }) => {
      const own = Object.keys(settings).length > 0 ? `, settings ${JSON.stringify(settings)}` : '';
      const when = moves.length > 0 ? 'after these moves:' : 'before the first move.';
      const lines = [
        place ? `${place}: ${message}` : message,
        `  Seed ${seed}, seats ${seats.join(' ')}${own}, ${when}`,
        ...moveLines(moves),
        `  To play it again: ${again(seed)}`,
      ];
      return lines.map(inert).join('\n');
    })
    .join('\n\n');
