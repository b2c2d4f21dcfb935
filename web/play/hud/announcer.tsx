import { useState } from 'react';
import { useCue } from '../../sound/use-cue.ts';
import { awaitsMe, type Game, isMyTurn, isWaiting, nameIn } from '../game.ts';
import type { Entry } from './log.tsx';

const MOST_LINES = 12;

/** So that a chime does not drown the shot or the roll that led to it. */
const CHIME_AFTER_MS = 800;

function standing(game: Game): string | null {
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
export function Narrator({ game, story }: { game: Game; story: readonly Entry[] }) {
  const [openedAt] = useState(game.version);
  const news = story.filter(({ version }) => version > openedAt).slice(-MOST_LINES);
  const line = standing(game);

  const hasLost = game.me && game.result?.winner?.seat !== game.me.seat;
  useCue('turn', awaitsMe(game), CHIME_AFTER_MS);
  useCue(hasLost ? 'lost' : 'won', game.result !== null, CHIME_AFTER_MS);

  return (
    <div className="unseen" role="log" aria-label="Commentary">
      {news.map(({ version, text }) => (
        <p key={version}>{text}</p>
      ))}
      {/* A new key is a new line, which is read out even if it says the same. */}
      <p key={`${news.at(-1)?.version ?? 0} ${line ?? ''}`}>{line}</p>
    </div>
  );
}
