import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { useAnswers } from '../inbox/answers.tsx';
import { useNotices } from '../inbox/notices.ts';
import { leaderboardPath, modeOf, pathOf } from '../modes/registry.ts';
import { type Game, hasLost, nameIn } from '../play/game.ts';
import { account, graphql } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Name, Refusal } from '../ui/index.ts';
import { Banner } from './banner.tsx';
import { by } from './who.tsx';

const RematchOffer = graphql(`
  query RematchOffer($id: ID!) {
    game(id: $id) {
      rematch {
        id
        invited {
          id
        }
        result {
          reason
        }
      }
    }
  }
`);

interface Props {
  game: Game;
  /** Why it ended. */
  ending: ReactNode;
  /** Replaces the headline that says who won. */
  title?: ReactNode;
}

/** Why a game ended early; null if it was played to its end. */
export function earlyEnding(game: Game): ReactNode {
  const { winner, reason, losers = [] } = game.result ?? {};
  if (reason !== 'RESIGNED' && reason !== 'TIMED_OUT') return null;
  const [loser, third] = game.players.filter(({ seat }) => seat !== winner?.seat);
  if (!winner && losers.length > 0) return 'Everyone but the house bots left or ran out of time.';
  if (!winner || !loser) return 'Time ran out for everyone.';
  if (third) return by(game, winner.seat, 'stayed when everyone else had left.');
  return by(game, loser.seat, reason === 'RESIGNED' ? 'resigned.' : 'ran out of time.');
}

function headline(game: Game): ReactNode {
  if (hasLost(game)) return 'You lost';
  return game.result?.winner && game.me ? 'You won' : whoWon(game);
}

export function whoWon(game: Game): ReactNode {
  const winner = game.result?.winner;
  if (!winner) return game.result?.isDraw ? 'It is a draw' : 'Nobody won';
  return (
    <>
      <Name>{nameIn(game, winner.seat)}</Name> won
    </>
  );
}

/** A finished game sends no more updates, so its rematch is looked up again at each notice of it. */
function useRematch(game: Game) {
  const { id, me } = game;
  const [{ data }, refresh] = useQuery({ query: RematchOffer, variables: { id }, pause: !me });
  useNotices((notice) => {
    if (me && (notice === null || notice.game.rematchOf === id)) refresh();
  });
  const myId = useObservable(account)?.id;
  const rematch = data?.game?.rematch;
  const offer = rematch?.invited.some((each) => each.id === myId) ? rematch : null;
  const isCalledOff = rematch?.result?.reason === 'ABANDONED' && !modeOf(game).isDropIn;
  return { offer, isCalledOff, isOver: !!rematch?.result && !isCalledOff };
}

/** The link leads to the leaderboard, which says what makes a game count. */
const WhetherRated = ({ game }: { game: Game }) => (
  <>
    The game was <Link href={leaderboardPath(game.mode)}>{game.isRated ? 'rated' : 'unrated'}</Link>
    .
  </>
);

export function Outcome(props: Props) {
  const { game } = props;
  const { rematch, decline, busy, refusal } = useAnswers();
  const { offer, isCalledOff, isOver } = useRematch(game);

  const detail = (
    <>
      {props.ending} <WhetherRated game={game} />{' '}
      {offer && <strong>A rematch is waiting for you.</strong>}
      {isCalledOff && 'The rematch was called off.'}
      {isOver && 'The rematch is over.'}
    </>
  );
  return (
    <>
      <Banner headline={props.title ?? headline(game)} detail={detail} isSpoken>
        <div className="row">
          {game.me && !isOver && (
            <button className="primary" disabled={busy} onClick={() => void rematch(game)}>
              {offer ? 'Accept rematch' : 'Rematch'}
            </button>
          )}
          {offer && (
            <button disabled={busy} onClick={() => void decline(offer)}>
              Decline
            </button>
          )}
          <Link href={`/games/${game.id}/replay`} className="button">
            Replay
          </Link>
          <Link href={pathOf(game.mode)} className="button">
            Menu
          </Link>
        </div>
      </Banner>
      <Refusal message={refusal} />
    </>
  );
}
