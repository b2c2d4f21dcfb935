import { useEffect, useState } from 'react';
import { useMutation, useQuery } from 'urql';
import { Link, Redirect, useLocation } from 'wouter';
import { NameField, useGuestAction } from '../account/guest.tsx';
import { withGameFields } from '../modes/game-fields.ts';
import { modeOf } from '../modes/registry.ts';
import { ErrorPage, Loading, Panel } from '../page/notices.tsx';
import { type Game, GameFields } from '../play/game.ts';
import { JoinGame } from '../play/seating.ts';
import { Seats } from '../play/waiting/seats.tsx';
import { Summary } from '../play/waiting/summary.tsx';
import { codeOf, graphql, messageOf, newRequestId, token } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { isTournamentCode, joinPath } from '../tournaments/paths.ts';
import { Refusal, usePolling } from '../ui/index.ts';
import { CodePage } from './code-page.tsx';

const TableByCode = graphql(
  `
    query TableByCode($code: String!) {
      gameByCode(code: $code) {
        ...GameFields
      }
    }
  `,
  [GameFields],
);

const UNKNOWN = 'No table has this code. It may be mistyped, or its game may be full or over.';

/** Joining is automatic, unless the game is a sandbox or has a choice of seats. */
const asksFirst = (game: Game) =>
  game.isSandbox ? game.openSeats.length > 0 : !!modeOf(game).seats && game.openSeats.length > 1;

export function JoinByLink({ code }: { code: string }) {
  const isSignedIn = useObservable(token) !== null;
  const [{ data, error }, refresh] = useQuery({
    query: withGameFields(TableByCode),
    variables: { code },
  });
  // Keep asking even if other players join and only one seat is left.
  const [wasAsked, setWasAsked] = useState(false);
  const game = data?.gameByCode;
  if (game && asksFirst(game) && !wasAsked) setWasAsked(true);

  if (!data && !error) return <Loading />;
  if (!game && isTournamentCode(code)) return <Redirect href={joinPath(code)} replace />;
  if (!game) return <CodePage wrong={{ code, message: error ? messageOf(error) : UNKNOWN }} />;
  if (game.openSeats.length === 0) return <NoSeat game={game} />;
  if (isSignedIn && !wasAsked) return <JoinAtOnce code={code} refresh={refresh} />;
  return <Invited game={game} code={code} hasChoice={wasAsked} refresh={refresh} />;
}

function NoSeat({ game }: { game: Game }) {
  const path = `/games/${game.id}`;
  if (game.me ?? game.result) return <Redirect href={path} replace />;
  return (
    <Panel title="This table is full">
      <Summary game={game} />
      <Link href={path} className="button primary" replace>
        Watch
      </Link>
    </Panel>
  );
}

function JoinAtOnce({ code, refresh }: Pick<Props, 'code' | 'refresh'>) {
  const [{ data, error }, join] = useMutation(JoinGame);
  const [requestId] = useState(newRequestId);
  useEffect(() => {
    void join({ input: { code, requestId } }).then((result) => {
      // Whoever lost the race for the last seat can then watch.
      if (codeOf(result.error) === 'GAME_FULL') refresh();
    });
  }, [code, join, refresh, requestId]);

  if (data) return <Redirect href={`/games/${data.joinGame.game.id}`} replace />;
  if (error) return <ErrorPage title="This table cannot be joined">{messageOf(error)}</ErrorPage>;
  return <Loading />;
}

interface Props {
  game: Game;
  code: string;
  /** If false, the visitor joins as soon as they have a name. */
  hasChoice: boolean;
  refresh: () => void;
}

function Invited({ game, code, hasChoice, refresh }: Props) {
  const [, navigate] = useLocation();
  const { send, signInOnce, busy, refusal } = useGuestAction();
  // A private table sends no updates to someone who is not at it yet.
  usePolling(refresh);
  const picksSeat = hasChoice && modeOf(game).seats !== undefined;

  async function sit(seat: number | null) {
    const data = await send(JoinGame, { input: { code, seat, requestId: newRequestId() } });
    if (data) navigate(`/games/${game.id}`, { replace: true });
    else refresh();
  }
  const join = () => (hasChoice ? sit(null) : signInOnce());

  return (
    <Panel title="You are invited to a game">
      <Summary game={game} />
      <NameField onEnter={hasChoice ? undefined : join} />
      {hasChoice && (
        <Seats
          game={game}
          disabled={busy}
          onSit={picksSeat ? (seat) => void sit(seat) : undefined}
        />
      )}
      {!picksSeat && (
        <button className="primary" disabled={busy} onClick={() => void join()}>
          Take a seat
        </button>
      )}
      <Refusal message={refusal} />
    </Panel>
  );
}
