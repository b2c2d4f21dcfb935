import { sidesOf } from '../battleship/sides.ts';
import { Choice, numbersFrom } from '../frame/choice.tsx';
import { counted } from '../frame/words.ts';
import type { Game, Update } from '../table/game.ts';
import type { Mode, SettingsProps } from '../table/mode.ts';
import { ZeeslagPicture } from './art.tsx';
import { ZeeslagBattle } from './battle.tsx';
import { PlacingWithMines } from './mining.tsx';

const SETTINGS = [
  { name: 'mines', legend: 'Mines', usual: 2, most: 5 },
  { name: 'startingTorpedoes', legend: 'Torpedoes at the start', usual: 0, most: 5 },
  { name: 'torpedoesPerLoss', legend: 'Torpedoes for each lost ship', usual: 1, most: 3 },
] as const;

const Settings = ({ terms, onChange }: SettingsProps) =>
  SETTINGS.map(({ name, legend, usual, most }) => (
    <Choice
      key={name}
      legend={legend}
      options={numbersFrom(0, most)}
      value={terms.zeeslag?.[name] ?? usual}
      onChange={(value) => {
        onChange({ ...terms, zeeslag: { ...terms.zeeslag, [name]: value } });
      }}
    />
  ));

function describe(game: Game): string {
  const { minesPerPlayer, torpedoesPerLoss, boards } = sidesOf(game).state;
  const torpedoes = counted(boards[0]?.torpedoes ?? 0, 'torpedo', 'torpedoes');
  return `${counted(minesPerPlayer, 'mine')} and ${torpedoes} each, and ${torpedoesPerLoss} more for each lost ship.`;
}

function Screen({ game, events }: Update) {
  const { unready } = sidesOf(game);
  if (unready) return <PlacingWithMines game={game} mine={unready} />;
  return <ZeeslagBattle game={game} events={events} />;
}

export const zeeslag: Mode = {
  title: 'Zeeslag',
  path: '/zeeslag',
  pitch:
    'Battleship where a hit fires again. Mine the enemy’s waters before the start, and answer each lost ship with a torpedo.',
  levels: 'Easy guesses, Medium hunts, and Hard reads the mines and works out the odds.',
  Picture: ZeeslagPicture,
  Screen,
  Settings,
  describe,
};
