import { shotText } from '../battleship/battle/report.tsx';
import type { EventOf, GameEvent } from '../battleship/fragments.ts';

export const TIMEOUTS_THAT_LOSE = 3;

/** A shot or a passed turn. */
export interface Turn {
  readonly event: EventOf<'ShotFired' | 'TurnPassed'>;
  /** What happened, to follow its player's name. */
  readonly text: string;
  /** How many turns in a row that player has now let run out. */
  readonly timeouts: number;
}

const TIMEOUT_TEXTS = [
  'ran out of time, which costs a move',
  'ran out of time again; a third loses',
  'ran out of time three turns in a row',
];

export function turnsIn(events: readonly GameEvent[]): Turn[] {
  const timeouts = new Map<number, number>();
  let shooter: number | null = null;

  function describe(event: Turn['event']): string {
    if (event.__typename === 'ShotFired') {
      timeouts.set(event.seat, 0);
      return shotText(event);
    }
    if (!event.timedOut) return 'had no move or no ammo left';
    if (shooter === event.seat) return 'let the second chance go';
    const before = timeouts.get(event.seat) ?? 0;
    timeouts.set(event.seat, before + 1);
    return TIMEOUT_TEXTS[before] ?? '';
  }

  return events.flatMap((event) => {
    if (event.__typename === 'LevelStarted') shooter = null;
    if (event.__typename !== 'ShotFired' && event.__typename !== 'TurnPassed') return [];
    const text = describe(event);
    shooter = event.__typename === 'ShotFired' ? event.seat : null;
    return { event, text, timeouts: timeouts.get(event.seat) ?? 0 };
  });
}
