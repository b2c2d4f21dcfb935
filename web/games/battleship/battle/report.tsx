import type { ReactNode } from 'react';
import { Who } from '../../../hud/index.ts';
import { formatList } from '../../../ui/index.ts';
import type { EventOf, Game } from '../fragments.ts';

const shipsCalled = (ships: readonly { name: string }[]) =>
  formatList(ships.map(({ name }) => `the ${name}`));

/** What a shot did, to follow the shooter's name. */
export function shotText(shot: EventOf<'ShotFired'>): string {
  const { weapon, target, outcome, cells, sunk, damage } = shot;
  const hits = cells.filter(({ state }) => state === 'HIT').map(({ coordinate }) => coordinate);
  const deed = {
    MISS: weapon === 'TORPEDO' ? 'missed' : `missed at ${target}`,
    HIT: `hit ${hits.length > 1 ? '' : 'a ship at '}${formatList(hits)}`,
    SUNK:
      hits.length > 1
        ? `hit ${hits.length} squares and sank ${shipsCalled(sunk)}`
        : `sank ${shipsCalled(sunk)} at ${formatList(hits)}`,
  }[outcome];
  const means = weapon === 'TORPEDO' ? ' with a torpedo' : '';
  return `${deed}${means}${damage ? ` for ${damage.toLocaleString('en')}` : ''}`;
}

/** What a mine did, to follow the name of whoever laid it. */
export function mineText({ target, effect, cells, sunk }: EventOf<'MineResolved'>): string {
  const damage =
    sunk.length > 0 ? `sank ${shipsCalled(sunk)}` : `hit ${cells[0]?.coordinate ?? ''}`;
  return `mined ${target}: ${{ NOTHING: 'nothing there', DEFUSED: 'defused', EXPLODED: `it ${damage}` }[effect]}`;
}

interface Props {
  game: Game;
  seat: number;
  children: ReactNode;
}

/** One sentence of the banner. */
export const Report = ({ game, seat, children }: Props) => (
  <span className="report">
    <Who game={game} seat={seat} /> {children}.{' '}
  </span>
);
