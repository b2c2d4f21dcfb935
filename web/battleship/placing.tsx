import { useEffect, useState } from 'react';
import { Refusal } from '../frame/notices.tsx';
import { graphql } from '../server/graphql.ts';
import { newRequestId, useAction } from '../server/use-action.ts';
import { Banner } from '../table/banner.tsx';
import { Countdown } from '../table/countdown.tsx';
import type { Game } from '../table/game.ts';
import { ShipArt } from './art.tsx';
import { Board } from './board.tsx';
import type { Berthed, Point } from './cells.ts';
import { Dock } from './dock.tsx';
import type { Waters } from './fragments.ts';
import { ghostAt, layoutOf, shipOn, takeUp } from './layout.ts';

const PlaceShips = graphql(`
  mutation PlaceShips($input: PlaceShipsInput!) {
    placeShips(input: $input) {
      game {
        state {
          ... on BattleshipState {
            myBoard {
              ships {
                name
                cells
              }
            }
          }
        }
      }
    }
  }
`);

export function Placing({ game, mine }: { game: Game; mine: Waters }) {
  const { state } = game;
  const [layout, setLayout] = useState(() => layoutOf(state, mine.ships));
  const [pointer, setPointer] = useState<Point | null>(null);
  const [hint, setHint] = useState<string | null>(null);
  const drafts = useAction();
  const { send, busy, refusal } = useAction();

  function turn() {
    setLayout((current) => ({ ...current, down: !current.down }));
  }

  useEffect(() => {
    function onKey({ key, ctrlKey, metaKey }: KeyboardEvent) {
      if (/^[qer]$/i.test(key) && !ctrlKey && !metaKey) turn();
    }
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);

  const placing = (ships: readonly Berthed[] | null, ready: boolean) => ({
    input: {
      gameId: game.id,
      requestId: newRequestId(),
      ships: ships?.map(({ name, cells }) => ({ name, cells: [...cells] })),
      random: ships === null,
      ready,
    },
  });

  function show(next: typeof layout) {
    setHint(null);
    setLayout(next);
  }

  function pick(at: Point) {
    const ghost = ghostAt(state, layout, at);
    const under = shipOn(layout, at);
    if (ghost && !ghost.blocker) {
      const next = layoutOf(state, [...layout.ships, ghost], layout.down);
      show(next);
      // A whole fleet is kept as a draft, so that it outlasts a reload.
      if (next.held === null) void drafts.send(PlaceShips, placing(next.ships, false));
    } else if (under) {
      show(takeUp(layout, under.name));
    } else if (ghost?.blocker) {
      setHint(`The ${ghost.name} would overlap the ${ghost.blocker.name} there.`);
    }
  }

  async function random() {
    const data = await send(PlaceShips, placing(null, false));
    if (data) show(layoutOf(state, data.placeShips.game.state.myBoard?.ships ?? []));
  }

  const ghost = pointer && ghostAt(state, layout, pointer);
  const advice = layout.held
    ? `Pick a square for the ${layout.held}, lying ${layout.down ? 'down' : 'across'}.`
    : 'Pick a ship to move it, or press Ready.';
  return (
    <>
      <Banner headline="Place your fleet" detail={hint ?? advice} isDue>
        <Countdown deadline={game.deadline} />
      </Banner>
      <Refusal sentence={refusal} />
      <div className="sides placing">
        <section className="side">
          <Board
            label="Your fleet"
            size={state.size}
            describe={(at) => shipOn(layout, at)?.name ?? 'water'}
            canPick={(at) => layout.held !== null || shipOn(layout, at) !== undefined}
            onPick={pick}
            onPoint={setPointer}
          >
            {layout.ships.map((ship) => (
              <ShipArt key={ship.name} ship={ship} look="afloat" />
            ))}
            {ghost && <ShipArt ship={ghost} look={ghost.blocker ? 'blocked' : 'ghost'} />}
          </Board>
        </section>
        <Dock
          state={state}
          layout={layout}
          busy={busy}
          onChange={show}
          onTurn={turn}
          onRandom={() => void random()}
          onReady={() => void send(PlaceShips, placing(layout.ships, true))}
        />
      </div>
    </>
  );
}
