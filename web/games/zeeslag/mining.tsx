import { useState } from 'react';
import { Banner } from '../../hud/index.ts';
import { formatList, plural, useKey } from '../../ui/index.ts';
import { Board } from '../battleship/board/board.tsx';
import { cellAt } from '../battleship/board/cells.ts';
import type { Game, Waters } from '../battleship/fragments.ts';
import { Placing } from '../battleship/placing/placing.tsx';
import { usePlacing } from '../battleship/placing/use-placing.ts';
import { LaidMine } from './art.tsx';

export function PlacingWithMines({ game, mine }: { game: Game; mine: Waters }) {
  const placer = usePlacing(game, mine);
  const [step, setStep] = useState<'ships' | 'mines' | 'back'>('ships');
  const { state, mines } = placer;
  const due = state.minesPerPlayer;

  if (step === 'mines') {
    const done = (laid: readonly string[] | null) => {
      if (laid) placer.change(placer.layout, laid);
      setStep('back');
    };
    return <Mining game={game} size={state.size} due={due} before={mines} onDone={done} />;
  }
  const lastStep = mines.length < due ? 'Now lay your mines.' : undefined;
  return (
    <Placing game={game} placer={placer} lastStep={lastStep}>
      {due > 0 && (
        <button
          className={lastStep && placer.layout.held === null ? 'primary' : ''}
          autoFocus={step === 'back'}
          onClick={() => {
            setStep('mines');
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
  size: number;
  due: number;
  before: readonly string[];
  /** Null leaves the mines as they were. */
  onDone: (laid: readonly string[] | null) => void;
}

function Mining({ game, size, due, before, onDone }: Props) {
  const [laid, setLaid] = useState(before);
  const missing = due - laid.length;
  const confirm = () => {
    if (missing === 0) onDone(laid);
  };
  useKey('f', confirm);

  // One mine too many takes the place of the oldest.
  function toggle(cell: string) {
    setLaid(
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
          <h2>The enemy’s waters</h2>
          <p className="quiet">
            When both fleets are ready, each mine damages one ship square within its frame. If the
            Schiedam touches the frame, it defuses the mine.
          </p>
          <div className="row">
            <button
              className="grow"
              onClick={() => {
                onDone(null);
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
