import { type ReactNode, useState } from 'react';
import { Refusal } from '../frame/notices.tsx';
import { useKey } from '../frame/use-key.ts';
import { Banner } from '../table/banner.tsx';
import { Countdown } from '../table/countdown.tsx';
import type { Game } from '../table/game.ts';
import { ShipArt } from './art.tsx';
import { Board } from './board.tsx';
import type { Point } from './cells.ts';
import { Dock } from './dock.tsx';
import { ghostAt, inHand, shipOn } from './layout.ts';
import { extentOf } from './poses.ts';
import type { Placer } from './use-placing.ts';

interface Props {
  game: Game;
  placer: Placer;
  headline?: string;
  /** What to do once every ship is on the board. */
  lastStep?: string;
  /** More for the dock. */
  children?: ReactNode;
}

function advice({ state, layout }: Placer): string | null {
  const hand = inHand(state, layout);
  if (!hand) return null;
  const { height, width } = extentOf(hand.pose);
  const isLine = height * width === hand.pose.length && height !== width;
  const lying = isLine ? `, lying ${height > width ? 'down' : 'across'}` : '';
  return `Pick a square for the ${hand.name}${lying}.`;
}

export function Placing({
  game,
  placer,
  headline = 'Place your fleet',
  lastStep,
  children,
}: Props) {
  const { state, layout } = placer;
  const [pointer, setPointer] = useState<Point | null>(null);
  useKey('qer', (key) => {
    placer.turn(key === 'q' ? -1 : 1);
  });

  const ghost = pointer && ghostAt(state, layout, pointer);
  const detail =
    placer.hint ?? advice(placer) ?? lastStep ?? 'Pick a ship to move it, or press Ready.';
  return (
    <>
      <Banner headline={headline} detail={detail} isDue>
        <Countdown deadline={game.deadline} />
      </Banner>
      <Refusal sentence={placer.refusal} />
      <div className="sides placing">
        <section className="side">
          <Board
            label="Your fleet"
            size={state.size}
            describe={(at) => layout.ships[shipOn(layout, at)]?.name ?? 'water'}
            canPick={(at) => layout.held !== null || shipOn(layout, at) >= 0}
            onPick={placer.pick}
            onPoint={setPointer}
          >
            {layout.ships.map(
              (ship, index) =>
                ship.cells.length > 0 && <ShipArt key={index} ship={ship} look="afloat" />,
            )}
            {ghost && <ShipArt ship={ghost} look={ghost.blocker ? 'blocked' : 'ghost'} />}
          </Board>
        </section>
        <Dock placer={placer}>{children}</Dock>
      </div>
    </>
  );
}
