import { useObservable } from '../../../state.ts';
import { Name } from '../../../ui/index.ts';
import type { Arena } from '../arena/arena.ts';
import { formatArea, placeOf } from '../format.ts';
import type { Game } from '../fragments.ts';

const TOP = 5;

export function Tag({ game, seat }: { game: Game; seat: number }) {
  const player = game.players.find((each) => each.seat === seat);
  return (
    <span className="tag">
      <i style={{ background: player?.color }} />
      <Name>{player?.username ?? '…'}</Name>
    </span>
  );
}

interface Props {
  game: Game;
  arena: Arena;
  seat: number | null;
}

export function Scoreboard({ game, arena, seat }: Props) {
  const runners = useObservable(arena.frame)?.runners ?? [];
  const top = runners.slice(0, TOP);
  const own = seat !== null && (runners.find((each) => each.seat === seat) ?? { seat, area: 0 });
  const rows = own && !top.some((each) => each.seat === seat) ? [...top, own] : top;
  if (rows.length === 0) return null;
  return (
    <ol className="scoreboard" aria-label="Scoreboard">
      {rows.map((row) => (
        <li key={row.seat} aria-current={row.seat === seat}>
          <span>{row.area > 0 ? placeOf(row.area, runners) : '–'}</span>
          <Tag game={game} seat={row.seat} />
          <span>{formatArea(row.area, arena.size)}</span>
        </li>
      ))}
    </ol>
  );
}
