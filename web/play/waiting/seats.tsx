import { use } from 'react';
import { AccountName } from '../../account/account-name.tsx';
import { OfflinePlayers } from '../../hud/index.ts';
import { type Level, LEVELS } from '../../modes/level-buttons.tsx';
import type { NamedSeat } from '../../modes/mode.ts';
import { modeOf } from '../../modes/registry.ts';
import { range } from '../../ui/index.ts';
import type { Game } from '../game.ts';
import type { TableAccounts } from './use-table-accounts.ts';

interface Props {
  game: Game;
  /** Missing for a visitor with a code, who cannot yet ask for a private table by its id. */
  accounts?: TableAccounts;
  disabled: boolean;
  /** Each is set only if the viewer may do it. */
  onSit?: (seat: number) => void;
  onBot?: (level: Level, seat: number) => void;
}

/** Where seats differ, each free one can be taken or given to a bot. */
export function Seats(props: Props) {
  const { game, accounts } = props;
  const invited = accounts?.invited ?? [];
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
      {game.players.map((player) => (
        <li key={player.seat}>
          <span className="pennant" style={{ background: player.color }} />
          <Occupant player={player} accounts={accounts} />
        </li>
      ))}
      {range(game.seats - game.players.length).map((index) => (
        <li key={`empty ${index}`} className="empty">
          {index < invited.length ? 'Kept seat' : 'Empty seat'}
        </li>
      ))}
    </ul>
  );
}

function Occupant({
  player,
  accounts,
}: Pick<Props, 'accounts'> & { player: Game['players'][number] }) {
  const account = accounts?.players.find(({ seat }) => seat === player.seat)?.account;
  const isOffline = use(OfflinePlayers).includes(player);
  return (
    <span className="who">
      {account ? <AccountName account={account} /> : <bdi>{player.username}</bdi>}
      {isOffline && <small className="note">Offline</small>}
    </span>
  );
}

function Seat({
  game,
  accounts,
  disabled,
  onSit,
  onBot,
  seat: named,
}: Props & { seat: NamedSeat }) {
  const { seat, name, color } = named;
  const player = game.players.find((each) => each.seat === seat);
  return (
    <li className={player ? '' : 'empty'}>
      <span className="pennant" style={{ background: color }} />
      <span className="seat-name">{name}</span>
      {player ? <Occupant player={player} accounts={accounts} /> : <span>Free</span>}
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
