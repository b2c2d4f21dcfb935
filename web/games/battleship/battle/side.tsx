import type { ReactNode } from 'react';
import { nameIn } from '../../../play/game.ts';
import { Name } from '../../../ui/index.ts';
import { Marks, ShipArt, ShipIcon } from '../board/art.tsx';
import { Board, type Picking } from '../board/board.tsx';
import { markAt, pointOf } from '../board/cells.ts';
import type { EventOf, Game, Ship, State, Waters } from '../fragments.ts';
import { Flight } from '../shots/flight.tsx';
import { Impact, Smoke } from '../shots/impact.tsx';
import { useSalvos } from '../shots/use-salvos.ts';

/** What a variant adds to a side, or puts in place of its parts. */
export interface Extras {
  /** In place of the number of ships afloat. */
  note?: ReactNode;
  /** Between the heading and the board. */
  above?: ReactNode;
  /** Drawn on the sea, in units of one cell. */
  overlay?: ReactNode;
  /** In place of the list of ships. */
  fleet?: ReactNode;
}

interface Props extends Extras {
  game: Game;
  waters: Waters;
  /** The shots fired at this board. */
  shots: readonly EventOf<'ShotFired'>[];
  /** Ships to show that the viewer did not know of at the time. */
  hindsight: readonly Ship[];
  /** Given while the viewer may fire here. */
  aim: Picking | undefined;
  /** Also given between turns, so that a turn begins where the pointer is. */
  onPoint: Picking['onPoint'];
}

const WORDS: Readonly<Record<string, string>> = { o: 'miss', X: 'hit', '#': 'sunk', S: 'ship' };

export function Side(props: Props) {
  const { game, waters, shots, hindsight, aim, note, above, overlay, fleet } = props;
  const { shown, lastShot, salvos, land } = useSalvos(waters, shots);
  const { state } = game;
  const isMine = waters.seat === game.me?.seat;
  const owner = nameIn(game, waters.seat);
  const title = isMine ? 'Your fleet' : `${owner}’s waters`;
  const look = isMine || game.result ? 'afloat' : 'hostile';
  const unfound = hindsight.filter(
    ({ number }) => !shown.ships.some((ship) => ship.number === number),
  );
  return (
    <section className={`column side ${isMine ? 'mine' : aim ? 'aimed-at' : ''}`}>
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
          {waters.ready ? (note ?? `${shown.shipsAfloat} afloat`) : 'Not ready'}
        </span>
      </header>
      {above}
      <Board
        label={title}
        size={state.size}
        describe={(at) => WORDS[markAt(waters.rows, at) ?? ''] ?? 'not fired at'}
        {...aim}
        onPoint={props.onPoint}
      >
        {unfound.map((ship) => (
          <ShipArt key={ship.number} ship={ship} look="unfound" />
        ))}
        {shown.ships.map((ship) => (
          <ShipArt key={ship.number} ship={ship} look={ship.sunk ? 'sunk' : look} />
        ))}
        <Marks rows={shown.rows} />
        <Smoke rows={shown.rows} />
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
        {salvos.map((salvo) =>
          salvo.hasLanded ? (
            <Impact key={salvo.shot.version} salvo={salvo} look={look} />
          ) : (
            <Flight
              key={salvo.shot.version}
              shot={salvo.shot}
              size={state.size}
              isIncoming={isMine}
              onLand={land}
            />
          ),
        )}
      </Board>
      {fleet ? (
        <div className="ship-list" data-title={title}>
          {fleet}
        </div>
      ) : (
        <Fleet state={state} waters={shown} label={`${title}: ships`} />
      )}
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
          <span className="sr-only">{sunk ? 'sunk' : 'afloat'}</span>
        </li>
      );
    })}
  </ul>
);
