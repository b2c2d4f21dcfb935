import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { leaderboardPath, modeOf, pathOf } from '../modes/registry.ts';
import { type Game, nameIn } from '../play/game.ts';
import { graphql, inputFor, useAction } from '../server/index.ts';
import { Name, Refusal, usePolling } from '../ui/index.ts';
import { Banner } from './banner.tsx';
import { by } from './who.tsx';

const Rematch = graphql(`
  mutation Rematch($input: GameInput!) {
    rematch(input: $input) {
      game {
        id
      }
    }
  }
`);

const RematchOffer = graphql(`
  query RematchOffer($id: ID!) {
    game(id: $id) {
      rematch {
        openSeats
        result {
          reason
        }
      }
    }
  }
`);

interface Props {
  game: Game;
  /** How a game ended that was neither resigned nor lost on time. */
  ending: ReactNode;
  /** Replaces the headline that says who won. */
  title?: ReactNode;
}

/** Why a game ended early; null if it was played to its end. */
export function earlyEnding(game: Game): ReactNode {
  const { winner, reason } = game.result ?? {};
  if (reason !== 'RESIGNED' && reason !== 'TIMED_OUT') return null;
  const [loser, third] = game.players.filter(({ seat }) => seat !== winner?.seat);
  if (!winner || !loser) return 'Time ran out for everyone.';
  if (third) return by(game, winner.seat, 'stayed when everyone else had left.');
  return by(game, loser.seat, reason === 'RESIGNED' ? 'resigned.' : 'ran out of time.');
}

function headline(game: Game): ReactNode {
  const winner = game.result?.winner;
  if (!winner || !game.me) return whoWon(game);
  return winner.seat === game.me.seat ? 'You won' : 'You lost';
}

export function whoWon(game: Game): ReactNode {
  const winner = game.result?.winner;
  if (!winner) return 'Nobody won';
  return (
    <>
      <Name>{nameIn(game, winner.seat)}</Name> won
    </>
  );
}

/** A finished game sends no more updates, so a rematch offer is found by polling. */
function useRematch(game: Game) {
  const { id, me } = game;
  const [{ data }, refresh] = useQuery({ query: RematchOffer, variables: { id }, pause: !me });
  usePolling(refresh, me !== null);
  const rematch = data?.game?.rematch;
  const isOffered = (rematch?.openSeats.length ?? 0) > 0;
  const isCalledOff = rematch?.result?.reason === 'ABANDONED' && !modeOf(game).isDropIn;
  const missed = rematch?.result && `The rematch ${isCalledOff ? 'was called off' : 'is over'}.`;
  return { isOffered, missed };
}

export function Outcome(props: Props) {
  const { game } = props;
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const { isOffered, missed } = useRematch(game);

  async function rematch() {
    const data = await send(Rematch, inputFor(game));
    if (data) navigate(`/games/${data.rematch.game.id}`);
  }

  const detail = (
    <>
      {earlyEnding(game) ?? props.ending}{' '}
      {game.isRated && (
        <>
          The game was <Link href={leaderboardPath(game.mode)}>rated</Link>.{' '}
        </>
      )}
      {isOffered && <strong>A rematch is waiting for you.</strong>}
      {missed}
    </>
  );
  return (
    <>
      <Banner headline={props.title ?? headline(game)} detail={detail} isSpoken>
        <div className="row">
          {game.me && !missed && (
            <button className="primary" disabled={busy} onClick={() => void rematch()}>
              {isOffered ? 'Accept rematch' : 'Rematch'}
            </button>
          )}
          {!modeOf(game).isDropIn && (
            <Link href={`/games/${game.id}/replay`} className="button">
              Replay
            </Link>
          )}
          <Link href={pathOf(game.mode)} className="button">
            Menu
          </Link>
        </div>
      </Banner>
      <Refusal message={refusal} />
    </>
  );
}
