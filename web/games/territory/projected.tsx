import { type ReactNode, useState } from 'react';
import { Countdown } from '../../hud/index.ts';
import type { LiveViewProps } from '../../modes/mode.ts';
import { useTimeout } from '../../ui/index.ts';
import { type Arena, useArena } from './arena/arena.ts';
import { ArenaView } from './arena/views.tsx';
import type { Game, Update } from './fragments.ts';
import { timeAt } from './replay/knockouts.tsx';
import { useReplay, useReplayTicks } from './replay/use-replay.ts';
import { Scoreboard } from './round/scoreboard.tsx';

/** A finished round is sped up to take about this long. */
const REPLAY_MS = 25_000;
const MOST_SPEED = 8;

interface Props {
  game: Game;
  onEnd: (() => void) | undefined;
}

export function LiveView({ game, onEnd }: LiveViewProps<Update>) {
  const [wasOver] = useState(game.result !== null);
  return wasOver ? <Finished game={game} onEnd={onEnd} /> : <Running game={game} onEnd={onEnd} />;
}

const Layout = ({ game, arena, clock }: { game: Game; arena: Arena; clock: ReactNode }) => (
  <div className="live-arena">
    <ArenaView arena={arena} seat={null} />
    <div className="column">
      {clock}
      <Scoreboard game={game} arena={arena} seat={null} />
    </div>
  </div>
);

function Running({ game, onEnd }: Props) {
  const arena = useArena(game);
  useTimeout(game.result ? 0 : null, () => onEnd?.());
  const clock = !game.result && <Countdown deadline={game.deadline} />;
  return <Layout game={game} arena={arena} clock={clock} />;
}

function Finished({ game, onEnd }: Props) {
  const ticks = useReplayTicks(game);
  useTimeout(ticks === null ? 0 : null, () => onEnd?.());
  return ticks == null ? null : <Replayed game={game} ticks={ticks} onEnd={onEnd} />;
}

function Replayed({ game, ticks, onEnd }: Props & { ticks: number }) {
  const { arena, tick, failure } = useReplay(game, ticks, (playback) => {
    const speed = (ticks * game.state.tickMs) / REPLAY_MS;
    playback.setSpeed(Math.max(1, Math.min(speed, MOST_SPEED)));
    if (onEnd) playback.toggle();
    else playback.seek(ticks);
  });
  useTimeout(tick === ticks || failure ? 0 : null, () => onEnd?.());
  const clock = <span className="countdown">{timeAt(game, tick)}</span>;
  return <Layout game={game} arena={arena} clock={clock} />;
}
