import type { Mode } from '../table/mode.ts';
import { TerritoryPicture } from './art.tsx';
import { HighScores } from './high-scores.tsx';
import { HOME } from './round-bar.tsx';
import { TerritoryScreen } from './screen.tsx';
import { describeRound, TerritorySettings } from './settings.tsx';
import './territory.css';
import { Solo, SplitScreen } from './ways.tsx';

export const territory: Mode = {
  title: 'Territory',
  path: HOME,
  pitch:
    'Run out from your land and loop back to claim all that you enclose. Cross another’s trail to knock them out, and guard your own.',
  levels: 'Easy wanders, Medium makes small loops, and Hard makes large ones and hunts your trail.',
  Picture: TerritoryPicture,
  Screen: TerritoryScreen,
  Settings: TerritorySettings,
  Solo,
  OwnWay: SplitScreen,
  OwnList: HighScores,
  isDropIn: true,
  describe: describeRound,
};
