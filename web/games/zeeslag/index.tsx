import { defineMode, type SettingsProps } from '../../modes/mode.ts';
import { Choice, numbersFrom, plural } from '../../ui/index.ts';
import { fragments, type Game, prompt } from '../battleship/fragments.ts';
import { ZeeslagPicture } from './art.tsx';

const SETTINGS = [
  { name: 'mines', legend: 'Mines', usual: 2, most: 5 },
  { name: 'startingTorpedoes', legend: 'Torpedoes at the start', usual: 0, most: 5 },
  { name: 'torpedoesPerLoss', legend: 'Torpedoes for each lost ship', usual: 1, most: 3 },
] as const;

const SettingsForm = ({ settings, onChange }: SettingsProps) =>
  SETTINGS.map(({ name, legend, usual, most }) => (
    <Choice
      key={name}
      legend={legend}
      options={numbersFrom(0, most)}
      value={settings.zeeslag?.[name] ?? usual}
      onChange={(value) => {
        onChange({ ...settings, zeeslag: { ...settings.zeeslag, [name]: value } });
      }}
    />
  ));

function describe(game: Game): string {
  const { minesPerPlayer, torpedoesPerLoss, boards } = game.state;
  const torpedoes = plural(boards[0]?.torpedoes ?? 0, 'torpedo', 'torpedoes');
  return `${plural(minesPerPlayer, 'mine')} and ${torpedoes} each, and ${torpedoesPerLoss} more for each lost ship.`;
}

export const zeeslag = defineMode({
  name: 'ZEESLAG',
  title: 'Zeeslag',
  tagline: 'With mines and torpedoes',
  steps: [
    'Hide your fleet, and lay mines in the enemy’s waters. They go off before the first shot.',
    'Fire at the enemy’s squares. A hit fires again, and a miss ends your turn.',
    'Each ship that you lose gives you a torpedo, which runs along a whole line. Sink every ship to win.',
  ],
  levels: 'Easy guesses, Medium hunts, and Hard reads the mines and works out the odds.',
  turnSeconds: 90,
  Picture: ZeeslagPicture,
  SettingsForm,
  describe,
  fragments,
  prompt,
  load: () => import('./screens.tsx'),
});
