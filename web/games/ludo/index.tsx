import { defineMode } from '../../modes/mode.ts';
import { LudoPicture } from './board/art.tsx';
import { SEATS } from './board/squares.ts';
import { fragments } from './fragments.ts';
import { describe, LudoSettings, playersFor } from './settings.tsx';

export const ludo = defineMode({
  name: 'LUDO',
  title: 'Ludo',
  tagline: 'A dice race for up to four',
  steps: [
    'Roll the die, and pick one of your marked pieces to move.',
    'Land on another’s piece to send it back to its base.',
    'Go once around the board and up your own lane. The first with all four pieces on their star wins.',
  ],
  levels: 'Easy moves at random, Medium looks a move ahead, and Hard weighs the next roll too.',
  turnSeconds: 30,
  Picture: LudoPicture,
  SettingsForm: LudoSettings,
  versusBots: (level, settings) => ({
    houseBots: Array<typeof level>(playersFor(settings) - 1).fill(level),
  }),
  forTwo: { ludo: { seats: 2 } },
  describe,
  seats: SEATS,
  fragments,
  load: () => import('./screens.tsx'),
});
