import type { ReactNode } from 'react';
import { nameIn } from '../../../play/game.ts';
import { chimes, type Effect, KNOCKOUT, TRIUMPH, useSound } from '../../../sound/effects.ts';
import { useObservable } from '../../../state.ts';
import { Name } from '../../../ui/index.ts';
import type { Arena } from '../arena/arena.ts';
import { formatScore } from '../format.ts';
import type { Elimination, Runner, Update } from '../fragments.ts';
import { PowerIcon, POWERS } from './powers.tsx';

interface Props extends Update {
  arena: Arena;
  seat: number;
}

const CLAIM: Effect = chimes([69, 76], 0.05, 0.25, 0.11);

const POWER: Effect = [
  { wave: 'triangle', hz: 330, toHz: 1320, attack: 0.1, length: 0.45, gain: 0.16 },
];

/** How long "You knocked out…" shows. */
const KNOCKOUT_MS = 2500;

export function RunnerStatus(props: Props) {
  const { game, events, arena, seat } = props;
  const frame = useObservable(arena.frame);
  const { tickMs } = game.state;
  const runner = frame?.runners.find((each) => each.seat === seat);
  const knockout = events.findLast(
    (event): event is Elimination =>
      event.__typename === 'RunnerEliminated' && event.bySeat === seat,
  );
  useSound(CLAIM, runner?.area ?? 0);
  useSound(POWER, (runner?.boostTicks ?? 0) + (runner?.shieldTicks ?? 0));
  useSound(TRIUMPH, knockout?.version ?? 0);
  useSound(KNOCKOUT, !runner);

  if (!frame) return null;
  if (!runner) return <Out {...props} tick={frame.number} />;
  return (
    <div className="runner-status">
      <p className="knockout" role="status">
        {knockout && (frame.number - knockout.tick) * tickMs < KNOCKOUT_MS && (
          <span className="chip one-line">
            You knocked out <Name>{nameIn(game, knockout.seat)}</Name>
          </span>
        )}
      </p>
      <Powers runner={runner} tickMs={tickMs} />
    </div>
  );
}

function Powers({ runner, tickMs }: { runner: Runner; tickMs: number }) {
  const powers = [
    { kind: 'BOOST', ticks: runner.boostTicks },
    { kind: 'SHIELD', ticks: runner.shieldTicks },
  ] as const;
  return powers
    .filter(({ ticks }) => ticks > 0)
    .map(({ kind, ticks }) => (
      <p key={kind} className="chip power">
        <PowerIcon kind={kind} />
        {POWERS[kind].name} {((ticks * tickMs) / 1000).toFixed(1)} s
      </p>
    ));
}

const causeOf = ({ cause }: Elimination, by: ReactNode) =>
  ({
    WALL: 'You ran into the wall',
    OWN_TRAIL: 'You crossed your own trail',
    CUT: <>{by} cut your trail</>,
    COLLISION: <>You collided with {by}</>,
    NO_LAND: <>{by} took all of your land</>,
  })[cause];

function Out({ game, events, seat, tick }: Props & { tick: number }) {
  const { size, tickMs, respawnTicks } = game.state;
  const last = events.findLast((event) => 'seat' in event && event.seat === seat);
  if (last?.__typename !== 'RunnerEliminated') {
    return <p className="card out patient">Finding a place for you…</p>;
  }
  const seconds = Math.ceil(((last.tick + respawnTicks - tick - 1) * tickMs) / 1000);
  return (
    <div className="card out">
      <div role="alert">
        <h2>{causeOf(last, <bdi>{nameIn(game, last.bySeat ?? seat)}</bdi>)}</h2>
        <p className="quiet">At its best, that life held {formatScore(last.share, size)}.</p>
      </div>
      <p role="timer">
        {tick > last.tick + respawnTicks ? (
          'Waiting for a free place…'
        ) : (
          <>
            Next life in <strong>{Math.max(1, seconds)}</strong>
          </>
        )}
      </p>
    </div>
  );
}
