import { Choice, range, Select, useMedia } from '../../../ui/index.ts';
import type { State, Waters } from '../../battleship/fragments.ts';
import type { Gun, Gunnery, Theme } from './use-gunnery.tsx';

export const THEME_NAMES: Readonly<Record<Theme, string>> = {
  DAY: '☀\ufe0e Day',
  NIGHT: '☾ Night',
};

const phone = matchMedia('(width < 44rem), (height < 32rem)');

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

/** The ships that have ammo, as the options of a choice. */
function shipOptions(mine: Waters, { guns, gun }: Gunnery) {
  // In a second chance the other ships stay listed, so that the board below does not move.
  const listed = mine.ships.filter(
    ({ number, sunk, ammo }) => !sunk && (ammo !== 0 || number === gun?.ship),
  );
  return listed.map(({ number, name, cells, ammo }) => {
    const own = guns.filter(({ ship }) => ship === number);
    const hasTwin = mine.ships.some((other) => other.name === name && other.number !== number);
    const note = `${hasTwin ? `${cells[0]} ` : ''}×${ammo}`;
    const label = (
      <>
        <Spread gun={own.find(({ weapon }) => weapon === gun?.weapon) ?? own[0]} />
        {name} <small>{note}</small>
      </>
    );
    return { value: number, label, text: `${name} ${note}`, disabled: own.length === 0 };
  });
}

interface Props {
  state: State;
  mine: Waters;
  gunnery: Gunnery;
}

const AtomicLabel = ({ state }: { state: State }) => (
  <>
    Atomic <small>{state.arsenal?.unlocks.includes('ATOMIC') ? '2 moves' : 'locked'}</small>
  </>
);

const hasAtomic = ({ guns }: Gunnery) => guns.some(({ weapon }) => weapon === 'ATOMIC');

export const Guns = (props: Props) => (
  <div className="toolbar guns">
    {useMedia(phone) ? <CompactGuns {...props} /> : <FullGuns {...props} />}
  </div>
);

/** One row: a list of ships, and a switch each for the atomic weapon and the night. */
function CompactGuns({ state, mine, gunnery }: Props) {
  const { gun, theme } = gunnery;
  const armed = shipOptions(mine, gunnery).filter(({ disabled }) => !disabled);
  const isAtomic = gun?.weapon === 'ATOMIC';
  return (
    <>
      <Select
        label="Firing ship"
        isCompact
        options={armed.map(({ text }) => text)}
        index={armed.findIndex(({ value }) => value === gun?.ship)}
        onChange={(index) => {
          gunnery.setShip(armed[index]?.value ?? null);
        }}
      />
      <button
        aria-pressed={isAtomic}
        disabled={!hasAtomic(gunnery)}
        onClick={() => {
          gunnery.setWeapon(isAtomic ? 'MISSILE' : 'ATOMIC');
        }}
      >
        <AtomicLabel state={state} />
      </button>
      <button
        aria-pressed={theme === 'NIGHT'}
        onClick={() => {
          gunnery.setTheme(theme === 'NIGHT' ? 'DAY' : 'NIGHT');
        }}
      >
        {THEME_NAMES.NIGHT}
      </button>
    </>
  );
}

function FullGuns({ state, mine, gunnery }: Props) {
  const { gun, theme } = gunnery;
  return (
    <>
      {gun && (
        <Choice
          legend="Firing ship"
          isCompact
          options={shipOptions(mine, gunnery)}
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
            label: <AtomicLabel state={state} />,
            disabled: !hasAtomic(gunnery),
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
    </>
  );
}
