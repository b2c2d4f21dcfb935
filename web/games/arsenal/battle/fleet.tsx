import { useState } from 'react';
import { graphql, inputFor, useAction } from '../../../server/index.ts';
import { plural, Refusal } from '../../../ui/index.ts';
import type { Ship, State, Waters } from '../../battleship/fragments.ts';

const SetFlag = graphql(`
  mutation SetFlag($input: SetFlagInput!) {
    setFlag(input: $input) {
      __typename
    }
  }
`);

const Bar = ({ value, most }: { value: number; most: number }) => (
  <span className="bar" aria-hidden>
    <i style={{ width: `${(100 * value) / Math.max(1, most)}%` }} />
  </span>
);

export const Standing = ({ arsenal }: Pick<Waters, 'arsenal'>) =>
  arsenal && (
    <p className="standing">
      <strong>
        {arsenal.startingPoints > 0 ? plural(arsenal.points, 'point') : 'Points to come'}
      </strong>
      <Bar value={arsenal.points} most={arsenal.startingPoints} />
      <span>{plural(arsenal.movesLeft, 'move')} left</span>
    </p>
  );

interface Props {
  state: State;
  waters: Waters;
  /** Set only if the viewer can raise flags. */
  gameId: string | undefined;
}

export function Fleet({ state, waters, gameId }: Props) {
  const { send, busy, refusal } = useAction();
  const [color, setColor] = useState('#ff4d42');
  const unseen = waters.shipsAfloat - waters.ships.filter(({ sunk }) => !sunk).length;

  function flagButton(id: string, { number, name, flag }: Ship) {
    const deed = flag === null ? 'Raise' : flag === color ? 'Lower' : 'Recolor';
    const input = { ship: number, color: flag === color ? null : color };
    return (
      <button
        aria-label={`${deed} the flag of ship ${number}, ${name}`}
        disabled={busy}
        onClick={() => void send(SetFlag, inputFor({ id }, input))}
      >
        <span style={{ color: flag ?? undefined }}>{flag === null ? '⚐' : '⚑'}</span>
        <span className="deed-word">{deed}</span>
      </button>
    );
  }

  return (
    <div className="muster">
      <ul>
        {waters.ships.map((ship) => {
          const { number, name, sunk, hitPoints, ammo } = ship;
          const whole = state.arsenal?.outfits.find((outfit) => outfit.name === name)?.hitPoints;
          return (
            <li key={number}>
              <span>
                <strong>{sunk ? <s>{name}</s> : name}</strong>{' '}
                <span className="quiet">{ship.cells[0]}</span>
                {gameId !== undefined && ship.isShown && !sunk && <em> seen</em>}
              </span>
              <Bar value={hitPoints ?? 0} most={whole ?? 0} />
              <span>{sunk ? 'sunk' : `${(hitPoints ?? 0).toLocaleString('en')} HP`}</span>
              <span>{!sunk && ammo !== null && `${ammo} ammo`}</span>
              {gameId !== undefined && (!sunk || ship.flag !== null) && flagButton(gameId, ship)}
            </li>
          );
        })}
      </ul>
      {unseen > 0 && waters.ready && (
        <p className="quiet">{plural(unseen, 'ship')} not found yet.</p>
      )}
      {gameId !== undefined && (
        <label className="quiet">
          <input
            type="color"
            aria-label="Flag color"
            value={color}
            onChange={(event) => {
              setColor(event.target.value);
            }}
          />
          The color for flags. Raising one shows its ship to everyone.
        </label>
      )}
      <Refusal message={refusal} />
    </div>
  );
}
