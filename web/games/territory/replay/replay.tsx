import { useState } from 'react';
import { Link, useLocation, useSearchParams } from 'wouter';
import { Banner } from '../../../hud/index.ts';
import { nameIn } from '../../../play/game.ts';
import { Controls } from '../../../replay/controls.tsx';
import { clampMove } from '../../../replay/moves.ts';
import { useObservable } from '../../../state.ts';
import { CopyButton, Name, Refusal, Select, useTimeout } from '../../../ui/index.ts';
import { ArenaView, Minimap } from '../arena/views.tsx';
import type { Elimination, Game, Update } from '../fragments.ts';
import { ending } from '../round/result.tsx';
import { Scoreboard } from '../round/scoreboard.tsx';
import { describeKnockout, Knockouts, timeAt } from './knockouts.tsx';
import './replay.css';
import { useReplay, useReplayTicks } from './use-replay.ts';

/** Browsers refuse a page that changes its address many times a second. */
const ADDRESS_MS = 350;

interface Props {
  history: Update;
  at: string | undefined;
}

export function Replay({ history, at }: Props) {
  const ticks = useReplayTicks(history.game);
  if (ticks === null) return <NoReplay game={history.game} />;
  if (ticks !== undefined) return <Player history={history} at={at} ticks={ticks} />;
  return (
    <p className="loading" role="status">
      Loading…
    </p>
  );
}

const NoReplay = ({ game }: { game: Game }) => (
  <section className="card narrow">
    <h1>No replay</h1>
    <p className="quiet">
      This round was played before the server recorded rounds
      {game.result?.reason === 'ABANDONED' && ', or was cut off in its first seconds'}.
    </p>
    <Link href={`/games/${game.id}`} className="button primary">
      Result
    </Link>
  </section>
);

function Player({ history: { game, events }, at, ticks }: Props & { ticks: number }) {
  const [, navigate] = useLocation();
  const [query] = useSearchParams();
  const { arena, failure, tick, isPlaying, speed } = useReplay(game, ticks, (playback) => {
    playback.seek(clampMove(at, ticks));
  });
  const { playback } = arena;
  const frame = useObservable(arena.frame);

  const seats = [null, ...game.players.map((player) => player.seat)];
  const [seat, setSeat] = useState(
    seats.find((each) => each === Number(query.get('seat'))) ?? null,
  );
  const name = seat === null ? undefined : nameIn(game, seat);
  const isOut = frame && !frame.runners.some((runner) => runner.seat === seat);

  const path = `/games/${game.id}/replay/${tick}${seat === null ? '' : `?seat=${seat}`}`;
  const showPath = () => {
    navigate(path, { replace: true });
  };
  useTimeout(ADDRESS_MS, showPath, path);

  // After a crash, the last knockouts can be later than the recording's end.
  const knockouts = events.filter(
    (event): event is Elimination =>
      event.__typename === 'RunnerEliminated' &&
      event.tick <= ticks &&
      (seat === null || event.seat === seat || event.bySeat === seat),
  );
  const latest = knockouts.findLast((knockout) => knockout.tick <= tick);
  const soFar = latest ? (
    <>
      {timeAt(game, latest.tick)} {describeKnockout(game, latest)}
    </>
  ) : (
    'No knockout yet.'
  );

  return (
    <div className="round-replay">
      <Banner
        headline={`${timeAt(game, tick)} of ${timeAt(game, ticks)}`}
        detail={tick === ticks ? ending(game) : soFar}
        isSpoken={!isPlaying}
      >
        <div className="row replay-links">
          <CopyButton label="Link to this moment" text={location.origin + path} />
          <Link href={`/games/${game.id}`} className="button">
            Result
          </Link>
        </div>
      </Banner>
      <section className="pane" aria-label="Arena" aria-busy={frame?.number !== tick}>
        <ArenaView key={seat} arena={arena} seat={seat} name={name} />
        {seat !== null && <Minimap arena={arena} seat={seat} />}
        {name !== undefined && isOut && (
          <p className="chip hint one-line">
            <Name>{name}</Name> is not in the arena
          </p>
        )}
      </section>
      <Controls
        move={tick}
        last={ticks}
        isPlaying={isPlaying}
        speed={speed}
        onSeek={(target) => {
          playback.seek(target);
        }}
        onToggle={() => {
          playback.toggle();
        }}
        onSpeed={(chosen) => {
          playback.setSpeed(chosen);
        }}
      />
      <div className="column replay-side">
        <Refusal message={failure} />
        <Select
          label="Follow"
          options={['The whole arena', ...game.players.map(({ username }) => username)]}
          index={seats.indexOf(seat)}
          onChange={(index) => {
            setSeat(seats[index] ?? null);
          }}
        />
        <Scoreboard game={game} arena={arena} seat={seat} />
        <Knockouts
          game={game}
          knockouts={seat === null ? [] : knockouts}
          onPlayFrom={(target) => {
            playback.seek(target);
            playback.toggle();
            scrollTo(0, 0);
          }}
        />
        {game.isPrivate && (
          <p className="quiet">This round is private: a link opens for its players only.</p>
        )}
      </div>
    </div>
  );
}
