import type { Client } from 'urql';
import { NameField } from '../../../account/guest.tsx';
import { nameIn } from '../../../play/game.ts';
import { useSeating } from '../../../play/seating.ts';
import { Refusal } from '../../../ui/index.ts';
import type { Arena } from '../arena/arena.ts';
import { ArenaView, Minimap } from '../arena/views.tsx';
import type { Game, Update } from '../fragments.ts';
import { RunnerStatus } from './runner-status.tsx';
import { Scoreboard, Tag } from './scoreboard.tsx';
import { type Keys, useSteering } from './steering.ts';

interface Props extends Update {
  arena: Arena;
  seat: number;
  /** Acts as the player in that seat. */
  client: Client;
  keys: Keys;
  keyNames: string;
}

export function PlayerPane({ client, keys, keyNames, ...props }: Props) {
  const { game, arena, seat } = props;
  const { swiping, hasSteered } = useSteering(client, game.id, keys);
  return (
    <section className="pane" aria-label={nameIn(game, seat)} {...swiping}>
      <ArenaView arena={arena} seat={seat} />
      <p className="chip whose">
        <Tag game={game} seat={seat} /> <span className="quiet keys">{keyNames}</span>
      </p>
      <Scoreboard game={game} arena={arena} seat={seat} />
      <Minimap arena={arena} seat={seat} />
      {!hasSteered && (
        <p className="chip hint">
          <strong className="keys">Steer with {keyNames}.</strong>
          <strong className="swipes">Swipe to steer.</strong> Loop back to your land to claim more.
        </p>
      )}
      <RunnerStatus {...props} />
    </section>
  );
}

export const SpectatorPane = ({ game, arena }: { game: Game; arena: Arena }) => (
  <section className="pane watching" aria-label="Watching">
    <ArenaView arena={arena} seat={null} />
    <div className="column beside">
      <Scoreboard game={game} arena={arena} seat={null} />
      {game.openSeats.length > 0 ? <JoinIn game={game} /> : <p>This round is full.</p>}
    </div>
  </section>
);

function JoinIn({ game }: { game: Game }) {
  const { sitAnywhere, busy, refusal } = useSeating(game);

  return (
    <>
      <NameField onEnter={sitAnywhere} />
      <button className="primary" disabled={busy} onClick={sitAnywhere}>
        Join this round
      </button>
      <Refusal message={refusal} />
    </>
  );
}
