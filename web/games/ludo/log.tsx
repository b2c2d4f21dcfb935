import { by } from '../../hud/index.ts';
import type { LogEntry } from '../../modes/mode.ts';
import { FINISHED, type Move, paint, SEATS } from './board/squares.ts';
import type { GameEvent, State, Update } from './fragments.ts';

export const colorName = (seat: number) => SEATS[seat - 1]?.name ?? '';

/** What the current roll would do with one of the viewer's pieces, or why it cannot move. */
export function previewOf({ legalMoves, hindrances }: State, piece: string): string | undefined {
  const move = legalMoves.find((each) => each.piece === piece);
  if (!move) return hindrances.find((each) => each.piece === piece)?.reason;
  const { fromStep, toStep, captures } = move;
  const deed =
    fromStep === 0 ? 'comes out' : toStep === FINISHED ? 'finishes' : `goes to step ${toStep}`;
  return `${piece} ${deed}${captures === null ? '' : ` and captures ${captures}`}.`;
}

function moveText({ piece, fromStep, toStep, captures }: Move): string {
  const deed =
    fromStep === 0
      ? `brought ${piece} out`
      : toStep === FINISHED
        ? `finished ${piece}`
        : `moved ${piece} to step ${toStep}`;
  return ` and ${deed}${captures === null ? '' : `, capturing ${captures}`}.`;
}

/** A color's initial on its color, since several bots can have one name. */
export const Badge = ({ seat }: { seat: number }) => (
  <span className={`badge ${paint(seat)}`} role="img" aria-label={colorName(seat)}>
    {colorName(seat).charAt(0)}
  </span>
);

function eventText(event: GameEvent, before?: GameEvent, after?: GameEvent): string | null {
  switch (event.__typename) {
    case 'DiceRolled': {
      const rolled = `rolled a ${event.value}`;
      if (event.noMoveBecause !== null) return `${rolled}. ${event.noMoveBecause}`;
      return after?.__typename === 'PieceMoved' ? rolled + moveText(after.move) : `${rolled}.`;
    }
    case 'PieceMoved':
      return before?.__typename === 'DiceRolled' ? null : moveText(event.move).replace(' and ', '');
    case 'TurnPassed':
      return event.timedOut ? 'ran out of time. Three in a row put a player out.' : null;
    case 'PlayerLeft':
      return 'left the game.';
    default:
      return null;
  }
}

/** A line for each roll, with its move. */
export function logOf({ game, events: all }: Update): LogEntry[] {
  const events = all.slice(all.findIndex(({ __typename }) => __typename === 'GameStarted'));
  return events.flatMap((event, index) => {
    const deed = eventText(event, events[index - 1], events[index + 1]);
    if (deed === null || !('seat' in event)) return [];
    const text = (
      <>
        <Badge seat={event.seat} /> {by(game, event.seat, deed)}
      </>
    );
    return [{ version: event.version, text }];
  });
}
