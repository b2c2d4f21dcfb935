import type { ReactNode } from 'react';
import { by, earlyEnding } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import { Name, plural } from '../../ui/index.ts';
import type { Game, GameEvent, Update, Waters } from '../battleship/fragments.ts';
import { TIMEOUTS_THAT_LOSE, turnsIn } from './turns.ts';

function noticeOf({ game, events }: Update, event: GameEvent): ReactNode {
  switch (event.__typename) {
    case 'PlayerJoined':
      return (
        <>
          <Name>{event.username}</Name> joined.
        </>
      );
    case 'GameStarted':
      return 'Both are here. Buy and place your ships.';
    case 'ShipsPlaced': {
      const deed = `placed the fleet.${event.firstToFire === null ? '' : ' The firing begins.'}`;
      return event.ready && by(game, event.seat, deed);
    }
    case 'FlagSet':
      return by(game, event.seat, event.color === null ? 'lowered a flag.' : 'raised a flag.');
    case 'LevelTwoAsked':
      return by(game, event.seat, 'asked for level 2.');
    case 'LevelTwoCancelled': {
      const asker = events
        .filter((each) => each.__typename === 'LevelTwoAsked')
        .findLast(({ version }) => version < event.version);
      const deed = asker?.seat === event.seat ? 'withdrew the offer of' : 'declined';
      return by(game, event.seat, `${deed} level 2.`);
    }
    case 'LevelStarted':
      return 'Level 2. Place the same ships again.';
    default:
      return null;
  }
}

function turnEntries({ game, events }: Update): LogEntry[] {
  const dealt = new Map<number, number>();
  return turnsIn(events).map(({ event, text }) => {
    const { seat, version } = event;
    const damage = event.__typename === 'ShotFired' ? event.damage : null;
    if (!damage) return { version, text: by(game, seat, `${text}.`) };
    const lost = (dealt.get(seat) ?? 0) + damage;
    dealt.set(seat, lost);
    const victim = game.state.boards.find((waters) => waters.seat !== seat);
    const points = Math.max(0, (victim?.arsenal?.startingPoints ?? 0) - lost);
    return { version, text: by(game, seat, `${text}, leaving ${plural(points, 'point')}.`) };
  });
}

export function logOf(update: Update): LogEntry[] {
  const notices = update.events.flatMap((event) => {
    const text = noticeOf(update, event);
    const isNotMove = event.__typename !== 'LevelStarted';
    return text ? [{ version: event.version, text, isNotMove }] : [];
  });
  return [...notices, ...turnEntries(update)].sort((a, b) => a.version - b.version);
}

function playedEnding(game: Game): ReactNode {
  const { winner, reason } = game.result ?? {};
  const { boards } = game.state;
  const loser = boards.find(({ seat }) => seat !== winner?.seat);
  if (!winner || !loser) return 'Both were spent, with equal shares of their points left.';
  const isSpent = ({ arsenal, ships }: Waters) =>
    arsenal?.movesLeft === 0 || ships.every(({ sunk, ammo }) => sunk || ammo === 0);
  const [seat, deed] =
    reason === 'PLAYED_OUT'
      ? [winner.seat, loser.shipsAfloat > 0 ? 'took the last point' : 'sank the whole fleet']
      : boards.every(isSpent)
        ? [winner.seat, 'kept the larger share of the points, with both sides spent']
        : [loser.seat, `ran out of ${reason === 'OUT_OF_AMMO' ? 'ammo' : 'moves'}`];
  return by(game, seat, `${deed}.`);
}

export function endingOf({ game, events }: Update): ReactNode {
  const last = turnsIn(events).at(-1);
  if (last?.timeouts === TIMEOUTS_THAT_LOSE) return by(game, last.event.seat, `${last.text}.`);
  return earlyEnding(game) ?? playedEnding(game);
}
