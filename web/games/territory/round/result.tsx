import type { ReactNode } from 'react';
import { Outcome, whoWon } from '../../../hud/index.ts';
import { hasLost, nameIn } from '../../../play/game.ts';
import { useObservable } from '../../../state.ts';
import type { Arena } from '../arena/arena.ts';
import { ArenaView } from '../arena/views.tsx';
import { formatArea, formatScore, ordinal, placeOf } from '../format.ts';
import type { Game } from '../fragments.ts';
import { HighScores } from '../high-scores.tsx';
import { Tag } from './scoreboard.tsx';

interface Props {
  game: Game;
  /** The seats that were played at this keyboard. */
  seats: readonly number[];
}

function title({ game, seats }: Props): ReactNode {
  const { standings } = game.state;
  const { reason, winner } = game.result ?? {};
  if (reason === 'ABANDONED') return hasLost(game) ? 'You lost' : 'The round was cut short';
  const own = standings.find(({ seat }) => seat === seats[0]);
  if (seats.length === 1 && own && own.area > 0) {
    const place = placeOf(own.area, standings);
    if (place > 1) return `You came ${ordinal(place)}`;
    if (winner) return 'You won';
  }
  return !winner && seats.length < 2 && hasLost(game) ? 'You lost' : whoWon(game);
}

export function ending(game: Game): ReactNode {
  const { standings, size } = game.state;
  const { reason, winner, losers = [] } = game.result ?? {};
  const most = Math.max(0, ...standings.map(({ area }) => area));
  if (reason === 'ABANDONED') {
    if (losers.length > 0) return 'Everyone but the house bots left, and so came last.';
    // Only an orderly stop counts the land of a round that it cuts short.
    if (most > 0) return 'The server had to stop it. All scores so far stand.';
    const why = game.me?.hasLeft === false ? 'The' : 'Everyone left, or the';
    return `${why} server had to stop it. The scores of the lives that had ended stand.`;
  }
  if (most === 0) return 'Nobody had any land when time was up.';
  if (!winner) return `It was a tie, at ${formatArea(most, size)} of the arena.`;
  return (
    <>
      <bdi>{nameIn(game, winner.seat)}</bdi> held {formatArea(most, size)} of the arena when time
      was up.
    </>
  );
}

export function Result({ arena, ...props }: Props & { arena: Arena }) {
  const { game } = props;
  const hasPicture = (useObservable(arena.frame)?.runners.length ?? 0) > 0;
  return (
    <>
      <Outcome game={game} title={title(props)} ending={ending(game)} />
      <div className="column round-result">
        <Standings {...props} />
        <div className="column">
          {hasPicture && <ArenaView arena={arena} seat={null} isOver />}
          <HighScores />
        </div>
      </div>
    </>
  );
}

function Standings({ game, seats }: Props) {
  const { standings, size } = game.state;
  const ranked = standings.toSorted((a, b) => b.area - a.area || b.bestShare - a.bestShare);
  return (
    <section className="card">
      <h2 id="standings">Standings</h2>
      <table className="standings" aria-labelledby="standings">
        <thead>
          <tr>
            <th>#</th>
            <th>Player</th>
            <th>Land</th>
            <th>Best life</th>
            <th>Knock&shy;outs</th>
            <th>Lives lost</th>
          </tr>
        </thead>
        <tbody>
          {ranked.map(({ seat, area, bestShare, eliminations, livesLost }) => (
            <tr key={seat} aria-current={seats.includes(seat)}>
              <td>{area > 0 ? placeOf(area, standings) : '–'}</td>
              <th scope="row">
                <Tag game={game} seat={seat} />
              </th>
              <td>{area > 0 ? formatArea(area, size) : '–'}</td>
              <td>{bestShare > 0 ? formatScore(bestShare, size) : '–'}</td>
              <td>{eliminations}</td>
              <td>{livesLost}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
