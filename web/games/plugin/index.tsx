import { defineMode, type Mode } from '../../modes/mode.ts';
import type { AddedModes } from '../../modes/registry.ts';
import { Observable } from '../../state.ts';
import { fragments } from './fragments.ts';
import { type Listing, listings } from './list.ts';
import { Picture } from './picture.tsx';
import './plugin.css';
import { Rules } from './rules.tsx';
import { describe, PluginSettings, seatsFor } from './settings.tsx';
import { capitalized, inWords } from './words.ts';

function levelsText({ botLevels }: Listing): string {
  return botLevels.length > 1 ? 'The higher the level, the better it plays.' : '';
}

function modeFrom(listing: Listing): Mode {
  const { mode: name, title, description, rules, minPlayers, maxPlayers, plugin } = listing;
  return defineMode({
    name,
    title,
    tagline: description,
    steps: () => <Rules markdown={rules || description} />,
    levels: levelsText(listing),
    botLevels: maxPlayers > 1 ? listing.botLevels : [],
    minPlayers,
    version: plugin?.version,
    turnSeconds: plugin?.turnSeconds,
    Picture: () => <Picture name={name} title={title} />,
    SettingsForm: (props) => <PluginSettings {...props} listing={listing} />,
    versusBots: (level, settings) => ({
      houseBots: Array<typeof level>(seatsFor(listing, settings) - 1).fill(level),
    }),
    forTwo: minPlayers <= 2 && maxPlayers >= 2 ? { seats: 2 } : null,
    describe: (game) => describe(listing, game),
    // In a simultaneous turn, `playerTurn` is null.
    prompt: ({ toAct }, seat) => (toAct.includes(seat) ? 'Your turn.' : null),
    leaveWarning: 'If you leave, you resign, and the game ends for everyone.',
    needsLegalMoves: true,
    fragments,
    load: () => import('./screens.tsx'),
  });
}

const standIn = (mode: string) =>
  modeFrom({
    mode,
    title: capitalized(inWords(mode)),
    description: '',
    rules: '',
    minPlayers: 2,
    maxPlayers: 2,
    botLevels: [],
    plugin: null,
  });

const list = new Observable<readonly Mode[] | null>(null);

listings.listen(() => {
  list.set(listings.get()?.map(modeFrom) ?? null);
});

/** One mode for each game that the server has from an author's file. */
export const plugins: AddedModes = { list, standIn, fragments };
