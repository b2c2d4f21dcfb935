import { useState } from 'react';
import type { LogEntry } from '../modes/mode.ts';
import { type Game, hasLost, isWaiting, nameIn } from '../play/game.ts';
import { promptOf } from '../play/prompt.ts';
import { chimes, useSound } from '../sound/effects.ts';

const MOST_LINES = 12;

/** So that a chime does not drown the shot or the roll that led to it. */
const CHIME_AFTER_MS = 800;

const TURN = chimes([81, 86], 0.09, 0.45, 0.08);
const WON = chimes([62, 66, 69, 74, 78, 81], 0.11, 1.1);
const DRAWN = chimes([62, 69, 62], 0.18, 1.1);
const LOST = chimes([69, 65, 62, 57], 0.22, 1.1);

function statusOf(game: Game): string | null {
  const { result, playerTurn, me } = game;
  if (hasLost(game) && !result?.winner) return 'The game is over. You lost.';
  if (result?.isDraw) return 'The game is over. It is a draw.';
  if (result) {
    const { winner } = result;
    const name = winner && (winner.seat === me?.seat ? 'You' : nameIn(game, winner.seat));
    return `The game is over. ${name ?? 'Nobody'} won.`;
  }
  if (isWaiting(game)) return `${game.players.length} of ${game.seats} seats are taken.`;
  return promptOf(game) ?? (playerTurn && `${nameIn(game, playerTurn.seat)}’s turn.`);
}

/** Announces new moves and turns to a screen reader, and chimes for a turn and for the result. */
export function Announcer({ game, log }: { game: Game; log: readonly LogEntry[] }) {
  const [openedAt] = useState(game.version);
  const recent = log.filter(({ version }) => version > openedAt).slice(-MOST_LINES);
  const status = statusOf(game);

  useSound(TURN, !!promptOf(game), CHIME_AFTER_MS);
  useSound(
    hasLost(game) ? LOST : game.result?.winner ? WON : DRAWN,
    game.result !== null,
    CHIME_AFTER_MS,
  );

  return (
    <div className="sr-only" role="log" aria-label="Commentary">
      {recent.map(({ version, text }) => (
        <p key={version}>{text}</p>
      ))}
      {/* A new key makes a new element, which is read out even if its text is the same. */}
      <p key={`${recent.at(-1)?.version ?? 0} ${status ?? ''}`}>{status}</p>
    </div>
  );
}
