import { ShipIcon } from './art.tsx';
import type { State } from './fragments.ts';
import { type Layout, layoutOf, takeUp } from './layout.ts';

interface Props {
  state: State;
  layout: Layout;
  busy: boolean;
  onChange: (layout: Layout) => void;
  onTurn: () => void;
  onRandom: () => void;
  onReady: () => void;
}

/** The ships and the buttons beside the board while placing. */
export const Dock = ({ state, layout, busy, onChange, onTurn, onRandom, onReady }: Props) => (
  <section className="card dock" aria-label="Dock">
    <ul>
      {state.shipClasses.map(({ name, shape }) => (
        <li key={name}>
          <button
            aria-pressed={layout.held === name}
            onClick={() => {
              onChange(takeUp(layout, name));
            }}
          >
            <span>{name}</span>
            <ShipIcon name={name} length={shape.length} />
            {layout.ships.some((ship) => ship.name === name) && (
              <span className="placed" role="img" aria-label="placed">
                ✓
              </span>
            )}
          </button>
        </li>
      ))}
    </ul>
    <div className="row">
      <button className="grow" disabled={layout.held === null} onClick={onTurn}>
        Turn <kbd aria-hidden>R</kbd>
      </button>
      <button className="grow" disabled={busy} onClick={onRandom}>
        Random
      </button>
      <button
        className="grow"
        disabled={layout.ships.length === 0}
        onClick={() => {
          onChange(layoutOf(state, []));
        }}
      >
        Clear
      </button>
    </div>
    <button className="primary" disabled={busy || layout.held !== null} onClick={onReady}>
      Ready
    </button>
  </section>
);
