import type { ReactNode } from 'react';
import { Name } from '../frame/name.tsx';
import { type EventOf, type Game, nameIn, stateOf } from '../table/game.ts';
import { Marks, ShipArt, ShipIcon } from './art.tsx';
import { Board, type Picking } from './board.tsx';
import { markAt, pointOf } from './cells.ts';
import type { State, Waters } from './fragments.ts';

/** What a variant adds to a side, or puts in place of its parts. */
export interface Trim {
  /** In place of the number of ships afloat. */
  note?: ReactNode;
  /** Between the heading and the board. */
  above?: ReactNode;
  /** Drawn on the sea, in units of one cell. */
  overlay?: ReactNode;
  /** In place of the list of ships. */
  fleet?: ReactNode;
}

interface Props extends Trim {
  game: Game;
  waters: Waters;
  /** The latest shot into these waters. */
  lastShot: EventOf<'ShotFired'> | undefined;
  /** Given while the viewer may fire here. */
  aim: Picking | undefined;
}

const WORDS: Readonly<Record<string, string>> = { o: 'miss', X: 'hit', '#': 'sunk', S: 'ship' };

/** One player's waters, and what is left of their fleet. */
export function Side({ game, waters, lastShot, aim, note, above, overlay, fleet }: Props) {
  const state = stateOf(game, 'BattleshipState');
  const isMine = waters.seat === game.me?.seat;
  const owner = nameIn(game, waters.seat);
  const title = isMine ? 'Your fleet' : `${owner}’s waters`;
  return (
    <section className={`side ${isMine ? 'mine' : aim ? 'aimed-at' : ''}`}>
      <header>
        <h2 className="one-line" aria-label={title}>
          {isMine ? (
            title
          ) : (
            <>
              <Name>{owner}</Name>’s waters
            </>
          )}
        </h2>
        <span className="quiet">
          {waters.ready ? (note ?? `${waters.shipsAfloat} afloat`) : 'Not ready'}
        </span>
      </header>
      {above}
      <Board
        label={title}
        size={state.size}
        describe={(at) => WORDS[markAt(waters.rows, at) ?? ''] ?? 'not fired at'}
        {...aim}
      >
        {waters.ships.map((ship) => (
          <ShipArt
            key={ship.number}
            ship={ship}
            look={ship.sunk ? 'sunk' : isMine || game.result ? 'afloat' : 'hostile'}
          />
        ))}
        <Marks rows={waters.rows} />
        {lastShot?.cells.map(({ coordinate }) => {
          const { row, column } = pointOf(coordinate);
          return (
            <rect
              key={coordinate}
              className="last-shot"
              x={column}
              y={row}
              width="1"
              height="1"
              rx=".12"
            />
          );
        })}
        {overlay}
      </Board>
      {fleet ?? <Fleet state={state} waters={waters} label={`${title}: ships`} />}
    </section>
  );
}

const Fleet = ({ state, waters, label }: { state: State; waters: Waters; label: string }) => (
  <ul className="fleet" aria-label={label}>
    {state.shipClasses.map(({ name, shape }) => {
      const sunk = waters.ships.some((ship) => ship.name === name && ship.sunk);
      return (
        <li key={name}>
          <ShipIcon name={name} cells={shape} sunk={sunk} />
          {sunk ? <s>{name}</s> : <span>{name}</span>}
          <span className="unseen">{sunk ? 'sunk' : 'afloat'}</span>
        </li>
      );
    })}
  </ul>
);
