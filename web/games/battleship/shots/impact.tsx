import { type CSSProperties, useEffect } from 'react';
import { playEffect } from '../../../sound/effects.ts';
import { range } from '../../../ui/index.ts';
import { BURST, ShipArt, type ShipLook } from '../board/art.tsx';
import { centeredOn, pointOf } from '../board/cells.ts';
import { BLAST, SINKING, SPLASH } from '../sounds.ts';
import type { Salvo } from './use-salvos.ts';

// Drawn in units of one cell. All but the smoke fades out.

const SOUNDS = { MISS: SPLASH, HIT: BLAST, SUNK: SINKING };

const nth = (index: number) => ({ '--nth': index }) as CSSProperties;

const Spray = ({ className }: { className: string }) =>
  range(8).map((index) => (
    <g key={index} transform={`rotate(${index * 45 + 12})`}>
      <circle className={className} r={index % 2 === 0 ? 0.09 : 0.06} />
    </g>
  ));

const Explosion = () => (
  <g className="explosion">
    <circle className="shock" r="1.15" />
    <polygon className="fireball" points={BURST} />
    <circle className="flash" r=".45" />
    <Spray className="ember" />
  </g>
);

const Splash = () => (
  <g className="splash">
    <circle className="wave" r=".85" style={nth(0)} />
    <circle className="wave" r=".6" style={nth(1)} />
    <circle className="spout" r=".36" />
    <Spray className="drop" />
  </g>
);

/** A shot landing. `look` is how this board draws ships that are afloat. */
export function Impact({ salvo: { shot, before, after }, look }: { salvo: Salvo; look: ShipLook }) {
  useEffect(() => {
    playEffect(SOUNDS[shot.outcome]);
  }, [shot.outcome]);
  const sinking = after.ships.filter(
    ({ number, sunk }) => sunk && !before.ships.some((ship) => ship.number === number && ship.sunk),
  );
  return (
    <g className="impact">
      {(shot.outcome === 'SUNK' ? sinking : []).map((ship) => (
        <g key={ship.number}>
          <g className="sinking">
            <ShipArt ship={ship} look={look} />
          </g>
          {ship.cells.map((cell, index) => (
            <g key={cell} transform={centeredOn(pointOf(cell))} style={nth(index + 4)}>
              <circle className="wave" r=".7" />
              <circle className="bubble" cx="-.2" r=".1" />
              <circle className="bubble" cx=".15" cy=".2" r=".07" />
            </g>
          ))}
        </g>
      ))}
      {shot.cells.map(({ coordinate, state }) => (
        <g key={coordinate} transform={centeredOn(pointOf(coordinate))}>
          {state === 'HIT' ? <Explosion /> : <Splash />}
        </g>
      ))}
    </g>
  );
}

/** Smoke from every hit on a ship that is still afloat. */
export const Smoke = ({ rows }: { rows: readonly string[] }) =>
  rows.flatMap((marks, row) =>
    Array.from(marks.matchAll(/X/g), ({ index: column }) => (
      <g key={`${row} ${column}`} className="smoke" transform={centeredOn({ row, column })}>
        {range(3).map((puff) => (
          <circle key={puff} r=".2" style={nth(puff + ((row + 2 * column) % 5) / 5)} />
        ))}
      </g>
    )),
  );
