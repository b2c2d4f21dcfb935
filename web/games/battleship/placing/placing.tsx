import { type ReactNode, useState } from 'react';
import { Banner } from '../../../hud/index.ts';
import { Refusal, useKey } from '../../../ui/index.ts';
import '../battleship.css';
import '../phone.css';
import { ShipArt, ShipIcon } from '../board/art.tsx';
import { Board } from '../board/board.tsx';
import { cellAt, type Point } from '../board/cells.ts';
import type { Game } from '../fragments.ts';
import { Dock } from './dock.tsx';
import { ghostAt, inHand, type Layout, lyingOf, shipOn } from './layout.ts';
import './placing.css';
import { useDragging } from './use-dragging.ts';
import type { Placer } from './use-placing.ts';

interface Props {
  game: Game;
  placer: Placer;
  headline?: string;
  /** What to do once every ship is on the board. */
  lastStep?: string;
  /** Extra controls for the dock. */
  children?: ReactNode;
}

function advice({ state, layout }: Placer): string | null {
  const hand = inHand(state, layout);
  if (!hand) return null;
  const lying = lyingOf(hand.pose);
  return `Pick a square for the ${hand.name}${lying ? `, lying ${lying}` : ''}.`;
}

export function Placing({ game, placer, headline, lastStep, children }: Props) {
  const { state, layout } = placer;
  const [pointer, setPointer] = useState<Point | null>(null);
  // Touch has no hover, so the last refused pick is kept to show why it failed.
  const [refused, setRefused] = useState<{ at: Point; layout: Layout } | null>(null);
  const { drag, handlers } = useDragging(placer, setPointer);
  useKey('qer', (key) => {
    placer.turn(key === 'q' ? -1 : 1);
  });

  function pick(at: Point) {
    if (placer.put(at)) return;
    if (shipOn(layout, at) >= 0) placer.take(shipOn(layout, at));
    else setRefused({ at, layout });
  }

  const at = drag ? drag.at : (pointer ?? (refused?.layout === layout ? refused.at : null));
  const ghost = at && ghostAt(state, layout, at);
  // Just after a ship is set down the pointer is on it, and a click there takes it up again.
  const isOnShip = at !== null && !drag && shipOn(layout, at) >= 0;
  const overlap =
    ghost?.blocker && !isOnShip
      ? `The ${ghost.name} would overlap the ${ghost.blocker.name} there.`
      : null;
  const detail = overlap ?? advice(placer) ?? lastStep ?? 'Pick a ship to move it, or press Ready.';
  const hand = inHand(state, layout);
  return (
    <>
      <Banner
        headline={headline ?? 'Place your fleet'}
        detail={detail}
        isDue
        isSpoken
        deadline={game.deadline}
      />
      <Refusal message={placer.refusal} />
      <div className="play-area sides placing draggable" {...handlers}>
        <section className="column side">
          <Board
            label="Your fleet"
            size={state.size}
            describe={(cell) => layout.ships[shipOn(layout, cell)]?.name ?? 'water'}
            canPick={(cell) => layout.held !== null || shipOn(layout, cell) >= 0}
            onPick={pick}
            onPoint={setPointer}
            takesEitherButton
            isGrip={(cell) => shipOn(layout, cell) >= 0}
          >
            {layout.ships.map(
              (ship, index) =>
                ship.cells.length > 0 && <ShipArt key={index} ship={ship} look="afloat" />,
            )}
            {ghost && <ShipArt ship={ghost} look={ghost.blocker ? 'blocked' : 'ghost'} />}
          </Board>
        </section>
        <Dock placer={placer}>{children}</Dock>
        {drag && !drag.at && hand && (
          <span className="carried" style={{ left: drag.x, top: drag.y }}>
            <ShipIcon name={hand.name} cells={hand.pose.map(cellAt)} />
          </span>
        )}
      </div>
    </>
  );
}
