import { sidesOf } from '../battleship/sides.ts';
import { Check, Choice } from '../frame/choice.tsx';
import type { Game, Update } from '../table/game.ts';
import type { Mode, SettingsProps } from '../table/mode.ts';
import { ArsenalPicture } from './art.tsx';
import { ArsenalBattle } from './battle.tsx';
import { LevelTwo } from './level-two.tsx';
import { Notices } from './notices.tsx';
import { PlacingWithShop } from './shop.tsx';
import { Progress, unlocksInWords, useUnlocks } from './unlocks.tsx';

const MAPS = [
  [10, null],
  [12, 'MAP_12'],
  [15, 'MAP_15'],
] as const;

function Settings({ terms, onChange }: SettingsProps) {
  const earned = useUnlocks();
  const size = terms.arsenal?.size ?? 10;
  const sandbox = terms.arsenal?.sandbox ?? false;
  const sizes = MAPS.flatMap(([side, unlock]) =>
    !unlock || earned?.unlocks.includes(unlock) ? [side as number] : [],
  );
  const maps = MAPS.map(([side]) => {
    const disabled = !sandbox && !sizes.includes(side);
    const label = (
      <>
        {side}×{side} {disabled && <small>locked</small>}
      </>
    );
    return { value: side, label, disabled };
  });
  return (
    <>
      <Choice
        legend="Map"
        options={maps}
        value={size}
        onChange={(side) => {
          onChange({ ...terms, arsenal: { sandbox, size: side } });
        }}
      />
      <div className="stack">
        <Progress earned={earned} />
        <Check
          label="Sandbox"
          hint="Everything is unlocked, both fleets show, and a win does not count."
          checked={sandbox}
          onChange={(isOn) => {
            onChange({
              ...terms,
              arsenal: { sandbox: isOn, size: sizes.includes(size) ? size : 10 },
            });
          }}
        />
      </div>
    </>
  );
}

function describe(game: Game): string {
  const { size, arsenal } = sidesOf(game).state;
  return `${size}×${size}. Unlocked at this table: ${unlocksInWords(arsenal?.unlocks ?? [])}.`;
}

const Unlocks = ({ game }: { game: Game }) => (
  <section className="card" aria-label="Unlocks">
    <p className="quiet">{describe(game)}</p>
    <Progress earned={useUnlocks()} />
  </section>
);

function Screen({ game, events }: Update) {
  const { state, unready } = sidesOf(game);
  return (
    <>
      {unready ? (
        <PlacingWithShop key={state.level} game={game} mine={unready} />
      ) : (
        <ArsenalBattle game={game} events={events} />
      )}
      <div className="arsenal-notes">
        <Notices game={game} events={events} />
        <div>
          <LevelTwo game={game} />
          {/* It asks again once the game is over, since a win may have unlocked something. */}
          <Unlocks key={game.status} game={game} />
        </div>
      </div>
    </>
  );
}

export const arsenal: Mode = {
  title: 'Arsenal',
  path: '/arsenal',
  pitch:
    'Buy a fleet, and pick the ship that fires each shot. Sink the enemy before your moves or your ammo run out.',
  levels: 'Easy fires at random, Medium follows up its hits, and Hard weighs every shot.',
  Picture: ArsenalPicture,
  Screen,
  Settings,
  describe,
};
