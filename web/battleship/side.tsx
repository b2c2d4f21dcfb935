import { Name } from '../frame/name.tsx';
import { Marks, ShipArt, ShipIcon } from './art.tsx';
import { Board } from './board.tsx';
import { cellAt, type Point, pointOf } from './cells.ts';
import type { Shot, State, Waters } from './fragments.ts';

interface Props {
  /** Whose waters these are; null for the viewer's own. */
  owner: string | null;
  state: State;
  waters: Waters;
  /** The latest shot into these waters. */
  lastShot: Shot | undefined;
  /** Given while the viewer may fire here. */
  onFire?: ((target: string) => void) | undefined;
  className: string;
}

const WORDS: Readonly<Record<string, string>> = { o: 'miss', X: 'hit', '#': 'sunk', S: 'ship' };

/** One player's waters, and what is left of their fleet. */
export function Side({ owner, state, waters, lastShot, onFire, className }: Props) {
  const markAt = ({ row, column }: Point) => waters.rows[row]?.[column] ?? '.';
  const title = owner === null ? 'Your fleet' : `${owner}’s waters`;
  const last = lastShot && pointOf(lastShot.target);
  return (
    <section className={`side ${className}`}>
      <header>
        <h2 className="one-line" aria-label={title}>
          {owner === null ? (
            title
          ) : (
            <>
              <Name>{owner}</Name>’s waters
            </>
          )}
        </h2>
        <span className="quiet">{waters.ready ? `${waters.shipsAfloat} afloat` : 'Not ready'}</span>
      </header>
      <Board
        label={title}
        size={state.size}
        describe={(at) => WORDS[markAt(at)] ?? 'not fired at'}
        canPick={(at) => onFire !== undefined && markAt(at) === '.'}
        onPick={(at) => onFire?.(cellAt(at))}
      >
        {waters.ships.map((ship) => (
          <ShipArt key={ship.name} ship={ship} look={ship.sunk ? 'sunk' : 'afloat'} />
        ))}
        <Marks rows={waters.rows} />
        {last && (
          <rect className="last-shot" x={last.column} y={last.row} width="1" height="1" rx=".12" />
        )}
      </Board>
      <ul className="fleet" aria-label={`${title}: ships`}>
        {state.shipClasses.map(({ name, shape }) => {
          const sunk = waters.ships.some((ship) => ship.name === name && ship.sunk);
          return (
            <li key={name}>
              <ShipIcon name={name} length={shape.length} sunk={sunk} />
              {sunk ? <s>{name}</s> : <span>{name}</span>}
              <span className="unseen">{sunk ? 'sunk' : 'afloat'}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
