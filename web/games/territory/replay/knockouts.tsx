import type { ReactNode } from 'react';
import { formatClock } from '../../../hud/index.ts';
import { nameIn } from '../../../play/game.ts';
import type { Elimination, Game } from '../fragments.ts';

/** A jump lands this long before a knockout, to show how it came about. */
const LEAD_MS = 3000;

export const timeAt = ({ state }: Game, tick: number) =>
  formatClock(Math.round((tick * state.tickMs) / 1000));

export function describeKnockout(game: Game, { seat, bySeat, cause }: Elimination): ReactNode {
  const [who, by] = [seat, bySeat ?? seat].map((each) => (
    <bdi key={each}>{nameIn(game, each)}</bdi>
  ));
  return {
    WALL: <>{who} ran into the wall.</>,
    OWN_TRAIL: <>{who} crossed their own trail.</>,
    CUT: (
      <>
        {by} cut the trail of {who}.
      </>
    ),
    COLLISION: (
      <>
        {who} collided with {by}.
      </>
    ),
    NO_LAND: (
      <>
        {by} took all the land of {who}.
      </>
    ),
  }[cause];
}

interface Props {
  game: Game;
  knockouts: readonly Elimination[];
  onPlayFrom: (tick: number) => void;
}

export function Knockouts({ game, knockouts, onPlayFrom }: Props) {
  const lead = Math.round(LEAD_MS / game.state.tickMs);
  if (knockouts.length === 0) return null;
  return (
    <ol className="knockouts" aria-label="Knockouts">
      {knockouts.map((knockout) => (
        <li key={knockout.version}>
          <button
            onClick={() => {
              onPlayFrom(knockout.tick - lead);
            }}
          >
            <span className="quiet">{timeAt(game, knockout.tick)}</span>{' '}
            <span>{describeKnockout(game, knockout)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}
