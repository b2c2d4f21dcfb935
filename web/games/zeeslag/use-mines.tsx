import { useStepsSince } from '../../play/use-steps-since.ts';
import { useSound } from '../../sound/effects.ts';
import { mineText, Report } from '../battleship/battle/report.tsx';
import { cellAt } from '../battleship/board/cells.ts';
import type { EventOf, Game, Update } from '../battleship/fragments.ts';
import { BLAST, SPLASH } from '../battleship/sounds.ts';
import { GoingMine, SpentMine } from './art.tsx';

type Mine = EventOf<'MineResolved'>;

/** Each mine takes two steps: it appears in the first, and its damage shows from the second. */
const STEP_MS = 700;

/** The game as it looks while these mines have not gone off. */
function before(game: Game, waiting: readonly Mine[]): Game {
  const { state } = game;
  if (waiting.length === 0) return game;
  const boards = state.boards.map((waters) => {
    const coming = waiting.filter(({ seat }) => seat !== waters.seat);
    const whole = coming.flatMap(({ cells }) => cells.map(({ coordinate }) => coordinate));
    const names = coming.flatMap(({ sunk }) => sunk.map(({ name }) => name));
    const doomed = waters.ships.filter(({ name }) => names.includes(name));
    const rows = waters.rows.map((marks, row) =>
      marks.replace(/[X#]/g, (mark, column: number) => {
        const cell = cellAt({ row, column });
        if (whole.includes(cell)) return '.';
        return doomed.some(({ cells }) => cells.includes(cell)) ? 'X' : mark;
      }),
    );
    const ownShips = waters.seat === game.me?.seat ? doomed : [];
    return {
      ...waters,
      rows,
      ships: [
        ...waters.ships.filter((ship) => !doomed.includes(ship)),
        ...ownShips.map((ship) => ({ ...ship, sunk: false })),
      ],
      shipsAfloat: waters.shipsAfloat + doomed.length,
      torpedoes: Math.max(0, waters.torpedoes - doomed.length * state.torpedoesPerLoss),
    };
  });
  return { ...game, state: { ...state, boards } };
}

/** Plays the mines out one after another. The viewer can fire meanwhile. */
export function useMines(game: Game, events: Update['events']) {
  const mines = events.filter((event) => event.__typename === 'MineResolved');
  const step = useStepsSince(game.result ? undefined : mines[0]?.at, STEP_MS, mines.length * 2);
  const index = Math.floor(step / 2);
  useSound(mines[index]?.effect === 'EXPLODED' ? BLAST : SPLASH, Math.ceil(step / 2));
  const going = mines[index];
  const shots = events.filter((event) => event.__typename === 'ShotFired');
  // The viewer's shot replaces the mines in the banner at once; the enemy's waits for them.
  const isReported = going ? shots.every(({ seat }) => seat !== game.me?.seat) : shots.length === 0;
  const reported = mines.slice(0, index + 1).slice(-2);
  const waiting = mines.slice(Math.ceil(step / 2));
  return {
    shownGame: before(game, waiting),
    isUntold: (version: number) => waiting.some((mine) => mine.version === version),
    detail:
      reported.length > 0 && isReported
        ? reported.map((mine) => (
            <Report key={mine.version} game={game} seat={mine.seat}>
              {waiting.includes(mine) ? `mined ${mine.target}` : mineText(mine)}
            </Report>
          ))
        : undefined,
    minesIn: (waters: number) =>
      mines
        .slice(0, index + 1)
        .filter(({ seat }) => seat !== waters)
        .map((mine) =>
          mine === going ? (
            <GoingMine key={mine.version} {...mine} />
          ) : (
            <SpentMine key={mine.version} {...mine} />
          ),
        ),
  };
}
