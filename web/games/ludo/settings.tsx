import type { Settings, SettingsProps } from '../../modes/mode.ts';
import { Check, Choice, formatList, numbersFrom } from '../../ui/index.ts';
import { SEATS } from './board/squares.ts';
import type { Game } from './fragments.ts';

const HOUSE_RULES = [
  ['sixToEnter', 'Six to enter', 'A piece leaves the base only on a six.'],
  ['sixRollsAgain', 'Six rolls again', 'But the third in a row is lost.'],
  ['exactFinish', 'Exact finish', 'No piece moves past its star.'],
] as const;

export const playersFor = ({ ludo }: Settings) => ludo?.seats ?? SEATS.length;

export function describe(game: Game): string {
  const { houseRules } = game.state;
  const rules = HOUSE_RULES.filter(([rule]) => houseRules[rule]).map(([, name]) =>
    name.toLowerCase(),
  );
  const seats = game.status === 'INITIALIZED' ? `Up to ${game.seats} players. ` : '';
  return seats + (rules.length > 0 ? `House rules: ${formatList(rules)}.` : 'No house rules.');
}

const colors = SEATS.map(({ seat, name, color }) => ({
  value: seat,
  label: (
    <>
      <span className="swatch" style={{ background: color }} />
      {name}
    </>
  ),
}));

export function LudoSettings({ settings, onChange, isForTournament }: SettingsProps) {
  const change = (ludo: Settings['ludo']) => {
    onChange({ ...settings, ludo: { ...settings.ludo, ...ludo } });
  };
  return (
    <>
      {!isForTournament && (
        <div className="stack">
          <Choice
            legend="Your color"
            options={colors}
            value={settings.seat ?? 1}
            onChange={(seat) => {
              onChange({ ...settings, seat });
            }}
          />
          <Choice
            legend="Players"
            options={numbersFrom(2, SEATS.length)}
            value={playersFor(settings)}
            onChange={(seats) => {
              change({ seats });
            }}
          />
        </div>
      )}
      <div className="stack" role="group" aria-labelledby="house-rules">
        <h2 id="house-rules">House rules</h2>
        {HOUSE_RULES.map(([rule, label, hint]) => (
          <Check
            key={rule}
            label={label}
            hint={hint}
            checked={settings.ludo?.[rule] ?? false}
            onChange={(isOn) => {
              change({ [rule]: isOn });
            }}
          />
        ))}
      </div>
    </>
  );
}
