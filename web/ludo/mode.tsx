import type { Mode } from '../table/mode.ts';
import { LudoPicture } from './art.tsx';
import { LudoScreen } from './screen.tsx';
import { describeTable, LudoSettings, playersFor } from './settings.tsx';
import { SEATS } from './squares.ts';

export const ludo: Mode = {
  title: 'Ludo',
  path: '/ludo',
  pitch:
    'Roll the die, and race four pieces around the board to your star. Land on another’s piece to send it back.',
  levels: 'Easy moves at random, Medium looks a move ahead, and Hard weighs the next roll too.',
  Picture: LudoPicture,
  Screen: LudoScreen,
  Settings: LudoSettings,
  describe: describeTable,
  playersFor,
  seats: SEATS,
};
