import { Choice, range } from '../../../ui/index.ts';
import type { State, Waters } from '../../battleship/fragments.ts';
import type { Gun, Gunnery, Theme } from './use-gunnery.tsx';

export const THEME_NAMES: Readonly<Record<Theme, string>> = {
  DAY: '☀\ufe0e Day',
  NIGHT: '☾ Night',
};

/** The cells that a gun covers, within three by three. */
const Spread = ({ gun }: { gun: Gun | undefined }) => (
  <svg className="spread" viewBox="-1.5 -1.5 3 3" aria-hidden>
    {range(9).map((index) => {
      const [right, down] = [(index % 3) - 1, Math.floor(index / 3) - 1];
      const isCovered = gun?.pattern.some((cell) => cell.down === down && cell.right === right);
      const opacity = isCovered ? 1 : 0.18;
      return (
        <rect key={index} x={right - 0.4} y={down - 0.4} width=".8" height=".8" opacity={opacity} />
      );
    })}
  </svg>
);

export function Guns({ state, mine, gunnery }: { state: State; mine: Waters; gunnery: Gunnery }) {
  const { guns, gun, theme } = gunnery;
  const isUnlocked = state.arsenal?.unlocks.includes('ATOMIC');
  // In a second chance the other ships stay listed, so that the board below does not move.
  const listed = mine.ships.filter(
    ({ number, sunk, ammo }) => !sunk && (ammo !== 0 || number === gun?.ship),
  );
  const ships = listed.map(({ number, name, cells, ammo }) => {
    const own = guns.filter(({ ship }) => ship === number);
    const hasTwin = mine.ships.some((other) => other.name === name && other.number !== number);
    const label = (
      <>
        <Spread gun={own.find(({ weapon }) => weapon === gun?.weapon) ?? own[0]} />
        {name}{' '}
        <small>
          {hasTwin && cells[0]} ×{ammo}
        </small>
      </>
    );
    return { value: number, label, disabled: own.length === 0 };
  });
  const atomic = (
    <>
      Atomic <small>{isUnlocked ? '2 moves' : 'locked'}</small>
    </>
  );
  return (
    <div className="toolbar guns">
      {gun && (
        <Choice
          legend="Firing ship"
          isCompact
          options={ships}
          value={gun.ship}
          onChange={gunnery.setShip}
        />
      )}
      <Choice
        legend="Weapon"
        isCompact
        options={[
          { value: 'MISSILE', label: 'Missile' },
          {
            value: 'ATOMIC',
            label: atomic,
            disabled: !guns.some(({ weapon }) => weapon === 'ATOMIC'),
          },
        ]}
        value={gun?.weapon ?? 'MISSILE'}
        onChange={gunnery.setWeapon}
      />
      <Choice
        legend="Theme"
        isCompact
        options={(['DAY', 'NIGHT'] as const).map((value) => ({ value, label: THEME_NAMES[value] }))}
        value={theme}
        onChange={gunnery.setTheme}
      />
    </div>
  );
}
