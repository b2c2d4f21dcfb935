import { useEffect, useState } from 'react';
import { useMutation, useQuery } from 'urql';
import { Redirect, useLocation } from 'wouter';
import { DeadEnd, Loading, Refusal } from '../frame/notices.tsx';
import { token } from '../server/token.ts';
import { sentenceOf, useAction } from '../server/use-action.ts';
import { useWatched } from '../server/watched.ts';
import type { Game } from '../table/game.ts';
import { modes } from '../table/modes.ts';
import { Seats } from '../table/seats.tsx';
import { TableTerms } from '../table/terms.tsx';
import { asksFirst, JoinByCode, TableByCode } from './by-code.ts';
import { NameForm } from './name-form.tsx';

export function JoinByLink({ code }: { code: string }) {
  const isNamed = useWatched(token) !== null;
  const [{ data, error }, refresh] = useQuery({ query: TableByCode, variables: { code } });
  // Once someone has been asked, a table that fills up meanwhile does not seat them after all.
  const [wasAsked, setWasAsked] = useState(false);
  const game = data?.gameByCode;
  if (game && asksFirst(game) && !wasAsked) setWasAsked(true);

  if (!data && !error) return <Loading />;
  if (isNamed && !(wasAsked && game?.openSeats.length)) return <JoinAtOnce code={code} />;
  return (
    <section className="card narrow">
      <h1>You are invited to a game</h1>
      {game && <TableTerms game={game} />}
      {isNamed && game ? (
        <SeatChoice game={game} code={code} onRefused={refresh} />
      ) : (
        <NameForm action={wasAsked ? 'Continue' : 'Join'} />
      )}
    </section>
  );
}

function JoinAtOnce({ code }: { code: string }) {
  const [{ data, error }, join] = useMutation(JoinByCode);
  useEffect(() => {
    void join({ code });
  }, [code, join]);

  if (data) return <Redirect href={`/games/${data.joinGame.game.id}`} replace />;
  if (error) return <DeadEnd title="This table cannot be joined">{sentenceOf(error)}</DeadEnd>;
  return <Loading />;
}

function SeatChoice({
  game,
  code,
  onRefused,
}: {
  game: Game;
  code: string;
  onRefused: () => void;
}) {
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();

  async function sit(seat: number | null) {
    if (await send(JoinByCode, { code, seat })) navigate(`/games/${game.id}`, { replace: true });
    else onRefused();
  }

  return (
    <>
      <Seats game={game} disabled={busy} onSit={(seat) => void sit(seat)} />
      {!modes[game.mode].seats && (
        <button className="primary" disabled={busy} onClick={() => void sit(null)}>
          Take a seat
        </button>
      )}
      <Refusal sentence={refusal} />
    </>
  );
}
