import { defineMode, type SettingsProps } from '../../modes/mode.ts';
import { Check, Choice } from '../../ui/index.ts';
import { fragments, prompt } from '../battleship/fragments.ts';
import { ArsenalPicture } from './art.tsx';
import { describe, Progress, UnlocksCard, useUnlocks } from './unlocks.tsx';

const MAPS = [
  [10, null],
  [12, 'MAP_12'],
  [15, 'MAP_15'],
] as const;

const sandboxNote = 'Everything is unlocked, both fleets show, and a win does not count.';

function SettingsForm({ settings, onChange, isForTournament }: SettingsProps) {
  const earned = useUnlocks();
  const size = settings.arsenal?.size ?? 10;
  const sandbox = settings.arsenal?.sandbox ?? false;
  const sizes = MAPS.flatMap(([side, unlock]) =>
    !unlock || earned?.unlocks.includes(unlock) ? [side as number] : [],
  );
  const maps = MAPS.map(([side]) => {
    const disabled = !sandbox && !isForTournament && !sizes.includes(side);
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
          onChange({ ...settings, arsenal: { sandbox, size: side } });
        }}
      />
      {!isForTournament && (
        <div className="stack">
          <Progress earned={earned} />
          <Check
            label="Sandbox"
            hint={sandboxNote}
            checked={sandbox}
            onChange={(isOn) => {
              const allowed = sizes.includes(size) ? size : 10;
              onChange({ ...settings, arsenal: { sandbox: isOn, size: allowed } });
            }}
          />
        </div>
      )}
    </>
  );
}

export const arsenal = defineMode({
  name: 'ARSENAL',
  title: 'Arsenal',
  tagline: 'Buy a fleet, pick your guns',
  steps: [
    'Place your ships, and spend your coins on more.',
    'Each turn, pick a ship to fire with. Larger ships cover more squares, and each has its own ammo.',
    'Day hits harder, and night keeps you hidden. Take all of the enemy’s points before your moves run out.',
  ],
  levels: 'Easy fires at random, Medium follows up its hits, and Hard weighs every shot.',
  turnSeconds: 30,
  Picture: ArsenalPicture,
  SettingsForm,
  describe,
  sandboxNote,
  ProfileCard: UnlocksCard,
  fragments,
  prompt,
  load: () => import('./screens.tsx'),
});
