import { chanceCanBeChecked } from './chance.ts';
import { serverKeepsClocks } from './clocks.ts';
import { noGaps } from './no-gaps.ts';
import { refusalChangesNothing } from './refusals.ts';
import { retryActsOnce } from './retries.ts';
import { secretsStaySecret } from './secrets.ts';
import { toldMeansStored } from './told-means-stored.ts';
import { tournamentsCountEachGameOnce } from './tournaments.ts';

/** A checker takes the world, and gives a function for each kind of note that it wants. */
export const PROMISES = {
  'Told means stored': toldMeansStored,
  'A retry acts once': retryActsOnce,
  'No gaps': noGaps,
  'Secrets stay secret': secretsStaySecret,
  'A refusal changes nothing': refusalChangesNothing,
  'The server keeps the clocks': serverKeepsClocks,
  'Chance can be checked': chanceCanBeChecked,
  'Tournaments count each game once': tournamentsCountEachGameOnce,
};
