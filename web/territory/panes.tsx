import { useEffect, useState } from 'react';
import type { Client } from 'urql';
import { Refusal } from '../frame/notices.tsx';
import { NameForm } from '../home/name-form.tsx';
import { token } from '../server/token.ts';
import { useAction } from '../server/use-action.ts';
import { useWatched, Watched } from '../server/watched.ts';
import { type Game, nameIn, type Update } from '../table/game.ts';
import { TakeSeat } from '../table/waiting-room.tsx';
import type { Arena } from './arena.ts';
import { Fortunes } from './fortunes.tsx';
import { Scoreboard, Tag } from './scoreboard.tsx';
import { type Keys, useSteering } from './steering.ts';
import { ArenaView, Minimap } from './views.tsx';

interface Props extends Update {
  arena: Arena;
  seat: number;
  /** Acts as the player in that seat. */
  client: Client;
  keys: Keys;
  keysInWords: string;
}

export function PlayerPane({ client, keys, keysInWords, ...props }: Props) {
  const { game, arena, seat } = props;
  const { swiping, hasSteered } = useSteering(client, game.id, keys);
  return (
    <section className="pane" aria-label={nameIn(game, seat)} {...swiping}>
      <ArenaView arena={arena} seat={seat} />
      <p className="chip whose">
        <Tag game={game} seat={seat} /> <span className="quiet keys">{keysInWords}</span>
      </p>
      <Scoreboard game={game} arena={arena} seat={seat} />
      <Minimap arena={arena} seat={seat} />
      {!hasSteered && (
        <p className="chip hint">
          <strong className="keys">Steer with {keysInWords}.</strong>
          <strong className="swipes">Swipe to steer.</strong> Loop back to your land to claim more.
        </p>
      )}
      <Fortunes {...props} />
    </section>
  );
}

export const SpectatorPane = ({ game, arena }: { game: Game; arena: Arena }) => (
  <section className="pane watching" aria-label="Watching">
    <ArenaView arena={arena} seat={null} />
    <div className="beside">
      <Scoreboard game={game} arena={arena} seat={null} />
      {game.openSeats.length > 0 ? <JoinIn gameId={game.id} /> : <p>This round is full.</p>}
    </div>
  </section>
);

/** The round that someone asked to join before they had a name. Naming them starts the page afresh. */
const wished = new Watched<string | null>(null);

function JoinIn({ gameId }: { gameId: string }) {
  const isNamed = useWatched(token) !== null;
  const [isAsking, setIsAsking] = useState(false);
  const { send, busy, refusal } = useAction();
  const join = () => void send(TakeSeat, { gameId, seat: null });

  useEffect(() => {
    if (!isNamed || wished.get() !== gameId) return;
    wished.set(null);
    join();
  });

  if (isAsking) return <NameForm action="Join" />;
  return (
    <>
      <button
        className="primary"
        disabled={busy}
        onClick={() => {
          if (isNamed) join();
          else wished.set(gameId);
          setIsAsking(!isNamed);
        }}
      >
        Join this round
      </button>
      <Refusal sentence={refusal} />
    </>
  );
}
