import { type Level, LEVELS } from '../../modes/level-buttons.tsx';
import type { NamedSeat } from '../../modes/mode.ts';
import { modeOf } from '../../modes/registry.ts';
import { range } from '../../ui/index.ts';
import type { Game } from '../game.ts';

interface Props {
  game: Game;
  disabled: boolean;
  /** Each is set only if the viewer may do it. */
  onSit?: (seat: number) => void;
  onBot?: (level: Level, seat: number) => void;
}

/** Where seats differ, each free one can be taken or given to a bot. */
export function Seats(props: Props) {
  const { game } = props;
  const { seats } = modeOf(game);
  if (seats) {
    // In a rematch, hide the empty seats that the viewer cannot take.
    const isShown = ({ seat }: NamedSeat) =>
      game.rematchOf === null ||
      game.openSeats.includes(seat) ||
      game.players.some((player) => player.seat === seat);
    return (
      <ul className="seats named">
        {seats.filter(isShown).map((seat) => (
          <Seat key={seat.seat} {...props} seat={seat} />
        ))}
      </ul>
    );
  }
  return (
    <ul className="seats">
      {game.players.map(({ seat, username, color }) => (
        <li key={seat}>
          <span className="pennant" style={{ background: color }} />
          <bdi>{username}</bdi>
        </li>
      ))}
      {range(game.seats - game.players.length).map((index) => (
        <li key={`empty ${index}`} className="empty">
          Empty seat
        </li>
      ))}
    </ul>
  );
}

function Seat({ game, disabled, onSit, onBot, seat: named }: Props & { seat: NamedSeat }) {
  const { seat, name, color } = named;
  const player = game.players.find((each) => each.seat === seat);
  return (
    <li className={player ? '' : 'empty'}>
      <span className="pennant" style={{ background: color }} />
      <span className="seat-name">{name}</span>
      {player ? <bdi>{player.username}</bdi> : <span>Free</span>}
      {onSit && game.openSeats.includes(seat) && (
        <button
          className="primary"
          disabled={disabled}
          onClick={() => {
            onSit(seat);
          }}
        >
          Play {name.toLowerCase()}
        </button>
      )}
      {onBot && !player && (
        <span className="bots" role="group" aria-label={`Add a bot for ${name.toLowerCase()}`}>
          {LEVELS.map(({ value: level, label }) => (
            <button
              key={level}
              disabled={disabled}
              onClick={() => {
                onBot(level, seat);
              }}
            >
              {label}
            </button>
          ))}
        </span>
      )}
    </li>
  );
}
