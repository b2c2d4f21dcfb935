import { Name, range } from '../../ui/index.ts';
import { FINISHED, paint } from './board/squares.ts';
import type { Game } from './fragments.ts';
import { Badge } from './log.tsx';

export const Players = ({ game }: { game: Game }) => (
  <ul className="column ludo-players" aria-label="Players">
    {game.players.map(({ seat, username, hasLeft }) => {
      const home = game.state.pieces.filter(
        (piece) => piece.seat === seat && piece.step === FINISHED,
      );
      return (
        <li key={seat} className={paint(seat)} aria-current={seat === game.playerTurn?.seat}>
          <Badge seat={seat} />
          <span className="one-line">
            <Name>{username}</Name>
            {seat === game.me?.seat && <span className="quiet"> (you)</span>}
          </span>
          {hasLeft ? (
            <span className="quiet">left</span>
          ) : (
            <span className="home" role="img" aria-label={`${home.length} of 4 finished`}>
              {range(4).map((index) => (
                <i key={index} className={index < home.length ? 'in' : ''} />
              ))}
            </span>
          )}
        </li>
      );
    })}
  </ul>
);
