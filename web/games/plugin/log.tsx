import { Fragment, type ReactNode } from 'react';
import { by, Who } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import type { Game, GameEvent, Update } from './fragments.ts';
import { Badge, scoreText } from './players.tsx';
import { moveText } from './words.ts';

export const movesIn = (events: readonly GameEvent[]) =>
  events.filter((event) => event.__typename === 'MovePlayed');

/** A seat that was freed before the start is no part of the game. */
const sinceStart = (events: readonly GameEvent[]) =>
  events.slice(events.findIndex(({ __typename }) => __typename === 'GameStarted'));

function deedOf(event: GameEvent): string | null {
  switch (event.__typename) {
    case 'MovePlayed': {
      const { name: move, input } = event;
      return move === null ? 'made a move.' : `played ${moveText({ move, input })}.`;
    }
    case 'TurnPassed':
      return 'ran out of time.';
    case 'PlayerLeft':
      return 'left the game.';
    default:
      return null;
  }
}

export function logOf({ game, events }: Update): LogEntry[] {
  if (!events.some(({ __typename }) => __typename === 'GameStarted')) return [];
  return sinceStart(events).flatMap((event) => {
    const deed = deedOf(event);
    if (deed === null || !('seat' in event)) return [];
    const text = (
      <>
        <Badge game={game} seat={event.seat} /> {by(game, event.seat, deed)}
      </>
    );
    return [{ version: event.version, text, isNotMove: event.__typename !== 'MovePlayed' }];
  });
}

/** Such as "You, Ann and Bob". */
export const namesOf = (game: Game, seats: readonly number[]) =>
  seats
    .toSorted((a, b) => Number(b === game.me?.seat) - Number(a === game.me?.seat))
    .map((seat, index) => (
      <Fragment key={seat}>
        {index > 0 && (index === seats.length - 1 ? ' and ' : ', ')}
        <Who game={game} seat={seat} />
      </Fragment>
    ));

/** Who cut the game short, or else its scores; null if there is neither to tell. */
export function endingOf({ game, events }: Update): ReactNode {
  const { reason, scores = [] } = game.result ?? {};
  if (reason === 'RESIGNED' || reason === 'TIMED_OUT') {
    const type = reason === 'RESIGNED' ? 'PlayerLeft' : 'TurnPassed';
    const seats = sinceStart(events).flatMap((event) =>
      event.__typename === type ? event.seat : [],
    );
    return (
      <>
        {namesOf(game, seats)} {reason === 'RESIGNED' ? 'resigned' : 'ran out of time'}
        {game.players.length > 2 && ', which ended the game'}.
      </>
    );
  }
  if (scores.length === 0) return null;
  const ranked = scores.toSorted((a, b) => b.score - a.score);
  return ranked.map(({ seat, score }, index) => (
    <Fragment key={seat}>
      {index === 0 && 'Scores: '}
      <Who game={game} seat={seat} /> {scoreText(score)}
      {index === ranked.length - 1 ? '.' : ', '}
    </Fragment>
  ));
}
