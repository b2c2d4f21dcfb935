import type { Settings, SettingsProps } from '../../modes/mode.ts';
import { Choice, numbersFrom } from '../../ui/index.ts';
import type { Game } from './fragments.ts';
import type { Listing } from './list.ts';
import { labelOf, type Schema, Setting } from './setting.tsx';
import { fieldsOf, valueText } from './words.ts';

const schemasOf = ({ plugin }: Listing) =>
  Object.entries(fieldsOf(fieldsOf(plugin?.settingsSchema).properties)) as [string, Schema][];

export const seatsFor = ({ maxPlayers }: Listing, { seats }: Settings) => seats ?? maxPlayers;

export function describe(listing: Listing, game: Game): string {
  const own = fieldsOf(game.state.ownSettings);
  const isOpen = game.status === 'INITIALIZED' && game.seats > listing.minPlayers;
  return [
    ...(isOpen ? [`Up to ${game.seats} players.`] : []),
    ...schemasOf(listing).map(
      ([name, schema]) => `${labelOf(name, schema)}: ${valueText(own[name])}.`,
    ),
  ].join(' ');
}

export function PluginSettings(props: SettingsProps & { listing: Listing }) {
  const { listing, settings, onChange, isForTournament } = props;
  const { minPlayers, maxPlayers } = listing;
  const own = fieldsOf(settings.settings);
  return (
    <>
      {minPlayers < maxPlayers && !isForTournament && (
        <Choice
          legend="Players"
          options={numbersFrom(minPlayers, maxPlayers)}
          value={seatsFor(listing, settings)}
          onChange={(seats) => {
            onChange({ ...settings, seats });
          }}
        />
      )}
      {schemasOf(listing).map(([name, schema]) => (
        <Setting
          key={name}
          name={name}
          schema={schema}
          value={Object.hasOwn(own, name) ? own[name] : schema.default}
          onChange={(value) => {
            onChange({ ...settings, settings: { ...own, [name]: value } });
          }}
        />
      ))}
    </>
  );
}
