import { defineMode } from '../../modes/mode.ts';
import { TerritoryPicture } from './art.tsx';
import { fragments } from './fragments.ts';
import { BestScore, HighScores } from './high-scores.tsx';
import { describe, TerritorySettings } from './settings.tsx';
import { StartOptions } from './start-options.tsx';
import './territory.css';

export const territory = defineMode({
  name: 'TERRITORY',
  title: 'Territory',
  tagline: 'Grab land in real time',
  steps: [
    'You never stop running. Steer with the arrows or WASD, or swipe.',
    'Leave your land and loop back to it, and all that you enclose is yours.',
    'Cross another’s trail to knock them out, and guard your own. The most land at the end wins.',
  ],
  levels: 'Easy wanders, Medium makes small loops, and Hard makes large ones and hunts your trail.',
  Picture: TerritoryPicture,
  SettingsForm: TerritorySettings,
  versusBots: (botLevel) => ({ isPrivate: true, territory: { botLevel } }),
  StartOptions,
  HomeCard: HighScores,
  PlayerCard: BestScore,
  isDropIn: true,
  leaveWarning: 'If you leave, you give up your land.',
  describe,
  fragments,
  load: () => import('./screens.tsx'),
});
