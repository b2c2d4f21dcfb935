import type { ReactNode } from 'react';
import { by } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import { Name, plural } from '../../ui/index.ts';
import { shotText } from '../battleship/battle/report.tsx';
import type { GameEvent, Update } from '../battleship/fragments.ts';

function noticeOf({ game, events }: Update, event: GameEvent, before?: GameEvent): ReactNode {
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
    case 'ShotFired': {
      if (!event.damage) return by(game, event.seat, `${shotText(event)}.`);
      const victim = game.state.boards.find(({ seat }) => seat !== event.seat);
      const lost = events
        .filter((shot) => shot.__typename === 'ShotFired')
        .filter(({ seat, version }) => seat === event.seat && version <= event.version)
        .reduce((sum, { damage }) => sum + (damage ?? 0), 0);
      const points = Math.max(0, (victim?.arsenal?.startingPoints ?? 0) - lost);
      return by(game, event.seat, `${shotText(event)}, leaving ${plural(points, 'point')}.`);
    }
    case 'TurnPassed': {
      if (!event.timedOut) return by(game, event.seat, 'had nothing to fire.');
      const wasFree = before?.__typename === 'ShotFired' && before.seat === event.seat;
      return by(
        game,
        event.seat,
        wasFree ? 'let the second chance go.' : 'ran out of time, which costs a move.',
      );
    }
    case 'FlagSet':
      return by(game, event.seat, event.color === null ? 'lowered a flag.' : 'raised a flag.');
    case 'LevelTwoAsked':
      return by(game, event.seat, 'asked for level 2.');
    case 'LevelStarted':
      return 'Level 2. Place the same ships again.';
    default:
      return null;
  }
}

const TURNS = ['ShotFired', 'TurnPassed', 'LevelStarted'];

export function logOf(update: Update): LogEntry[] {
  let before: GameEvent | undefined;
  return update.events.flatMap((event) => {
    const text = noticeOf(update, event, before);
    const isNotMove = !TURNS.includes(event.__typename);
    if (!isNotMove) before = event;
    return text ? [{ version: event.version, text, isNotMove }] : [];
  });
}
