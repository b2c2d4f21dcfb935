import { useState } from 'react';
import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import type { Game } from '../play/game.ts';
import { graphql } from '../server/index.ts';
import { Name, useFlag, useTimeout } from '../ui/index.ts';
import './banner.css';
import { tournamentPath } from './paths.ts';

const TournamentOfGame = graphql(`
  query TournamentOfGame($id: ID!) {
    game(id: $id) {
      tournamentRound
      tournament {
        id
        name
        format
      }
    }
  }
`);

const RETURN_MS = 6000;

/** Names a game's tournament. A player who sees the game end is taken back there. */
export function TournamentBanner({ game }: { game: Pick<Game, 'id' | 'me' | 'result'> }) {
  const [{ data }] = useQuery({ query: TournamentOfGame, variables: { id: game.id } });
  const [, navigate] = useLocation();
  const [wasRunning] = useState(game.result === null);
  const [isStaying, stay] = useFlag();
  const tournament = data?.game?.tournament;
  const isReturning = !!tournament && !!game.me && !!game.result && wasRunning && !isStaying;
  useTimeout(isReturning ? RETURN_MS : null, () => {
    if (tournament) navigate(tournamentPath(tournament));
  });
  if (!tournament) return null;

  return (
    <nav className="tournament-banner" aria-label="Tournament">
      <Link href={tournamentPath(tournament)} className="one-line">
        <span aria-hidden>← </span>
        <Name>{tournament.name}</Name>
      </Link>
      {isReturning ? (
        <span role="status">
          Moving on shortly. <button onClick={stay}>Stay</button>
        </span>
      ) : (
        tournament.format !== 'LADDER' && <span>Round {data.game?.tournamentRound}</span>
      )}
    </nav>
  );
}
