import { useState } from 'react';
import { useSound } from '../../sound/use-cue.ts';
import { awaitsMe, type Game, isMyTurn, isWaiting, nameIn } from '../game.ts';
import type { LogEntry } from './log.tsx';

const MOST_LINES = 12;

/** So that a chime does not drown the shot or the roll that led to it. */
const CHIME_AFTER_MS = 800;

function statusOf(game: Game): string | null {
  const { result, playerTurn, me } = game;
  if (result) {
    const { winner } = result;
    const name = winner && (winner.seat === me?.seat ? 'You' : nameIn(game, winner.seat));
    return `The game is over. ${name ?? 'Nobody'} won.`;
  }
  if (isWaiting(game)) return `${game.players.length} of ${game.seats} seats are taken.`;
  if (playerTurn) return isMyTurn(game) ? 'Your turn.' : `${nameIn(game, playerTurn.seat)}’s turn.`;
  return awaitsMe(game) ? 'Place your fleet.' : null;
}

/** The game for the ear: each new move and whose turn it is for a screen reader, and the chimes. */
export function Announcer({ game, log }: { game: Game; log: readonly LogEntry[] }) {
  const [openedAt] = useState(game.version);
  const recent = log.filter(({ version }) => version > openedAt).slice(-MOST_LINES);
  const status = statusOf(game);

  const hasLost = game.me && game.result?.winner?.seat !== game.me.seat;
  useSound('turn', awaitsMe(game), CHIME_AFTER_MS);
  useSound(hasLost ? 'lost' : 'won', game.result !== null, CHIME_AFTER_MS);

  return (
    <div className="sr-only" role="log" aria-label="Commentary">
      {recent.map(({ version, text }) => (
        <p key={version}>{text}</p>
      ))}
      {/* A new key is a new line, which is read out even if it says the same. */}
      <p key={`${recent.at(-1)?.version ?? 0} ${status ?? ''}`}>{status}</p>
    </div>
  );
}
