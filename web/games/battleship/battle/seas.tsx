import { isMyTurn } from '../../../play/game.ts';
import '../battleship.css';
import '../phone.css';
import type { Picking } from '../board/board.tsx';
import type { Game, Update, Waters } from '../fragments.ts';
import { type Extras, Side } from './side.tsx';

interface Props extends Update {
  /** How the enemy's waters are picked on the viewer's turn. */
  aim?: Picking;
  extras?: (waters: Waters) => Extras;
  /** In a replay: the game as it ended, which shows where the unfound ships were. */
  final?: Game;
}

/** The shots that are on the boards: a new level wipes them. */
export const shotsIn = (events: Update['events']) =>
  events
    .slice(events.findLastIndex(({ __typename }) => __typename === 'LevelStarted') + 1)
    .filter((event) => event.__typename === 'ShotFired');

export function Seas({ game, events, aim, extras, final }: Props) {
  const { me } = game;
  const { boards, level } = game.state;
  const last = final?.state;
  const revealed = last?.level === level ? last.boards : [];
  const shots = shotsIn(events);
  return (
    <div className="play-area sides">
      {boards
        .toSorted((a, b) => Number(a.seat === me?.seat) - Number(b.seat === me?.seat))
        .map((waters) => (
          <Side
            key={waters.seat}
            game={game}
            waters={waters}
            shots={shots.filter((shot) => shot.seat !== waters.seat)}
            hindsight={revealed.find(({ seat }) => seat === waters.seat)?.ships ?? []}
            aim={isMyTurn(game) && waters.seat !== me?.seat ? aim : undefined}
            onPoint={waters.seat === me?.seat ? undefined : aim?.onPoint}
            {...extras?.(waters)}
          />
        ))}
    </div>
  );
}
