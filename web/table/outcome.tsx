import { type ReactNode, useEffect } from 'react';
import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { Name } from '../frame/name.tsx';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { callIn, useAction } from '../server/use-action.ts';
import { Banner } from './banner.tsx';
import { type Game, nameIn } from './game.ts';
import { modes, pathOf } from './modes.ts';
import { Who } from './who.tsx';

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

const OFFER_POLL_MS = 2000;

interface Props {
  game: Game;
  /** How a game ended that was neither resigned nor lost on time. */
  story: ReactNode;
  /** In place of who won. */
  title?: ReactNode;
}

function explanation({ game, story }: Props): ReactNode {
  const { winner, reason } = game.result ?? {};
  if (reason !== 'RESIGNED' && reason !== 'TIMED_OUT') return story;
  const [loser, third] = game.players.filter(({ seat }) => seat !== winner?.seat);
  if (!winner || !loser) return 'Time ran out for everyone.';
  if (third) return 'Everyone else left.';
  return (
    <>
      <Who game={game} seat={loser.seat} /> {reason === 'RESIGNED' ? 'resigned' : 'ran out of time'}
      .
    </>
  );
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

/** A finished game sends no more updates, so the other player's offer has to be asked for. */
function useRematch({ id, me, mode }: Game) {
  const [{ data }, refresh] = useQuery({ query: RematchOffer, variables: { id }, pause: !me });
  const isSeated = me !== null;
  useEffect(() => {
    const timer = setInterval(() => {
      if (isSeated && !document.hidden) refresh();
    }, OFFER_POLL_MS);
    return () => {
      clearInterval(timer);
    };
  }, [isSeated, refresh]);
  const rematch = data?.game?.rematch;
  const isOffered = (rematch?.openSeats.length ?? 0) > 0;
  if (modes[mode].isDropIn) return { isOffered, missed: rematch?.result && 'The rematch is over.' };
  const isCalledOff = rematch?.result?.reason === 'ABANDONED';
  return { isOffered, missed: isCalledOff && 'The rematch was called off.' };
}

export function Outcome(props: Props) {
  const { game } = props;
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const { isOffered, missed } = useRematch(game);

  async function rematch() {
    const data = await send(Rematch, { input: callIn(game) });
    if (data) navigate(`/games/${data.rematch.game.id}`);
  }

  const detail = (
    <>
      {explanation(props)} {isOffered && <strong>A rematch is waiting for you.</strong>}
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
          {!modes[game.mode].isDropIn && (
            <Link href={`/games/${game.id}/replay`} className="button">
              Replay
            </Link>
          )}
          <Link href={pathOf(game.mode)} className="button">
            Menu
          </Link>
        </div>
      </Banner>
      <Refusal sentence={refusal} />
    </>
  );
}
