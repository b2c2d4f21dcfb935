import type { ReactNode } from 'react';
import { ShipIcon } from '../board/art.tsx';
import { cellAt } from '../board/cells.ts';
import { cleared, inHand, lyingOf, shapeOf } from './layout.ts';
import type { Placer } from './use-placing.ts';

export function Dock({ placer, children }: { placer: Placer; children: ReactNode }) {
  const { state, layout, busy, change } = placer;
  const pose = inHand(state, layout)?.pose;
  // Touch has no hover preview, so a bent ship's icon and the button show how it is turned.
  const lying = pose && lyingOf(pose);
  return (
    <section className="card dock" aria-label="Dock">
      <ul className="berths">
        {layout.ships.map((ship, index) => (
          <li key={index}>
            <button
              aria-pressed={layout.held === index}
              data-ship={index}
              onClick={() => {
                placer.take(index);
              }}
            >
              <span>{ship.name}</span>
              <ShipIcon
                name={ship.name}
                cells={
                  pose && !lying && layout.held === index ? pose.map(cellAt) : shapeOf(state, ship)
                }
              />
              {ship.cells.length > 0 && (
                <span className="placed" role="img" aria-label="placed">
                  ✓
                </span>
              )}
            </button>
          </li>
        ))}
      </ul>
      {children}
      <p className="quiet key-guide">
        Click or drag a ship. <kbd>Q</kbd> and <kbd>E</kbd> turn it either way.
      </p>
      <div className="row">
        <button
          className="grow"
          disabled={layout.held === null}
          data-repeats
          onClick={() => {
            placer.turn(1);
          }}
        >
          {lying && <span aria-hidden>{lying === 'down' ? '↕\ufe0e' : '↔\ufe0e'}</span>}
          Turn <kbd aria-hidden>R</kbd>
        </button>
        <button className="grow" data-repeats onClick={() => void placer.random()}>
          Random
        </button>
        <button
          className="grow"
          disabled={layout.ships.every(({ cells }) => cells.length === 0)}
          onClick={() => {
            change(cleared(layout));
          }}
        >
          Clear
        </button>
      </div>
      <button
        className="primary"
        disabled={busy || !placer.isComplete}
        onClick={() => void placer.ready()}
      >
        Ready
      </button>
    </section>
  );
}
