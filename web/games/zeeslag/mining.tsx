import { useState } from 'react';
import { Banner } from '../../hud/index.ts';
import { Persisted, useObservable } from '../../state.ts';
import { formatList, plural, useKey } from '../../ui/index.ts';
import { Board } from '../battleship/board/board.tsx';
import { cellAt } from '../battleship/board/cells.ts';
import type { Game, Waters } from '../battleship/fragments.ts';
import { Placing } from '../battleship/placing/placing.tsx';
import { usePlacing } from '../battleship/placing/use-placing.ts';
import { LaidMine } from './art.tsx';

const MOST_KEPT = 5;

/** Mines that are picked and not yet confirmed, which outlast a reload. */
const unconfirmed = new Persisted<readonly { key: string; cells: readonly string[] }[]>(
  'wardroom.mines',
  [],
);

export function PlacingWithMines({ game, mine }: { game: Game; mine: Waters }) {
  const placer = usePlacing(game, mine);
  const key = `${game.id} ${mine.seat}`;
  const laid = useObservable(unconfirmed).find((each) => each.key === key)?.cells;
  const [hasReturned, setHasReturned] = useState(false);
  const { state, mines } = placer;
  const due = state.minesPerPlayer;

  function keep(cells: readonly string[] | null) {
    const others = unconfirmed.get().filter((each) => each.key !== key);
    unconfirmed.set(cells ? [...others, { key, cells }].slice(-MOST_KEPT) : others);
  }

  if (laid) {
    const done = (isConfirmed: boolean) => {
      if (isConfirmed) placer.change(placer.layout, laid);
      keep(null);
      setHasReturned(true);
    };
    return <Mining game={game} laid={laid} onChange={keep} onDone={done} />;
  }
  const lastStep = mines.length < due ? 'Now lay your mines.' : undefined;
  return (
    <Placing game={game} placer={placer} lastStep={lastStep}>
      {due > 0 && (
        <button
          className={lastStep && placer.layout.held === null ? 'primary' : ''}
          autoFocus={hasReturned}
          onClick={() => {
            keep(mines);
          }}
        >
          {mines.length < due ? `Lay ${plural(due, 'mine')}` : `Mines: ${mines.join(' ')}`}
        </button>
      )}
    </Placing>
  );
}

interface Props {
  game: Game;
  laid: readonly string[];
  onChange: (laid: readonly string[]) => void;
  onDone: (isConfirmed: boolean) => void;
}

function Mining({ game, laid, onChange, onDone }: Props) {
  const { size, minesPerPlayer: due } = game.state;
  const missing = due - laid.length;
  const confirm = () => {
    if (missing === 0) onDone(true);
  };
  useKey('f', confirm);

  // One mine too many takes the place of the oldest.
  function toggle(cell: string) {
    onChange(
      laid.includes(cell) ? laid.filter((each) => each !== cell) : [...laid, cell].slice(-due),
    );
  }

  const detail =
    missing > 0
      ? `Pick ${plural(missing, 'square')} in the enemy’s waters.`
      : `Fire confirms ${formatList(laid)}.`;
  return (
    <>
      <Banner headline="Lay your mines" detail={detail} isDue isSpoken deadline={game.deadline} />
      <div className="play-area sides placing">
        <section className="column side aimed-at">
          <Board
            label="The enemy’s waters"
            size={size}
            describe={(at) => (laid.includes(cellAt(at)) ? 'mine' : 'water')}
            takesFocus
            canPick={() => true}
            onPick={(at) => {
              toggle(cellAt(at));
            }}
          >
            {laid.map((cell) => (
              <LaidMine key={cell} cell={cell} />
            ))}
          </Board>
        </section>
        <section className="card dock" aria-label="Mines">
          <p className="quiet mine-guide">
            A mine damages one enemy ship square within its frame, unless their Schiedam touches the
            frame and defuses it.
          </p>
          <div className="row">
            <button
              className="grow"
              onClick={() => {
                onDone(false);
              }}
            >
              Back
            </button>
            <button className="primary grow" disabled={missing > 0} onClick={confirm}>
              Fire <kbd aria-hidden>F</kbd>
            </button>
          </div>
        </section>
      </div>
    </>
  );
}
