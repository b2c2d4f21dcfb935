import type { CSSProperties } from 'react';
import { Name } from '../../ui/index.ts';
import type { Game } from './fragments.ts';

/** For a piece of a seat that nobody has. */
const NO_COLOR = '#9aa3ad';

/** Sets the seat's color, and one that can be read on it. */
export function seatStyle({ players }: Game, seat: number) {
  const color = players.find((player) => player.seat === seat)?.color ?? NO_COLOR;
  const channel = (at: number) => parseInt(color.slice(at, at + 2), 16);
  const isLight = 0.3 * channel(1) + 0.59 * channel(3) + 0.11 * channel(5) > 128;
  return {
    '--seat': isLight ? color : `color-mix(in srgb, ${color} 94%, #000)`,
    '--on-seat': isLight ? '#10151b' : '#fff',
  } as CSSProperties;
}

/** A seat's number on its color. Pieces bear it too, and several bots can have one name. */
export const Badge = ({ game, seat }: { game: Game; seat: number }) => (
  <span className="badge" style={seatStyle(game, seat)} role="img" aria-label={`Seat ${seat}`}>
    {seat}
  </span>
);

export const scoreText = (score: number) => score.toLocaleString('en');

function noteOn({ result, state }: Game, { seat, hasLeft }: Game['players'][number]) {
  const score = result?.scores.find((each) => each.seat === seat)?.score;
  if (score !== undefined) return <strong>{scoreText(score)}</strong>;
  const note = hasLeft ? 'left' : state.toAct.includes(seat) && 'to move';
  return <span className="quiet">{seat === result?.winner?.seat ? 'won' : note}</span>;
}

export const Players = ({ game }: { game: Game }) => (
  <ul className="column plugin-players" aria-label="Players">
    {game.players.map((player) => {
      const { seat, username } = player;
      return (
        <li key={seat} style={seatStyle(game, seat)} aria-current={game.state.toAct.includes(seat)}>
          <Badge game={game} seat={seat} />
          <span className="one-line">
            <Name>{username}</Name>
            {seat === game.me?.seat && <span className="quiet"> (you)</span>}
          </span>
          {noteOn(game, player)}
        </li>
      );
    })}
  </ul>
);
