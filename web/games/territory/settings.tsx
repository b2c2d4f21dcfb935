import { useQuery } from 'urql';
import { LEVELS } from '../../modes/level-buttons.tsx';
import type { Settings, SettingsProps } from '../../modes/mode.ts';
import { graphql } from '../../server/index.ts';
import { Check, Choice, formatDuration, numbersFrom, range, Slider } from '../../ui/index.ts';
import type { Game } from './fragments.ts';
import { PowerIcon } from './round/powers.tsx';

const SIZES = [25, 32, 40, 50, 60, 75, 100, 125, 150, 200, 250, 300, 400, 500];
const LENGTHS = [5, 15, 30, 60, 120, 180, 300, 600, 900, 1800, 3600];

/** There is a power-up for every 1,000 cells, so a smaller arena has none. */
const LEAST_FOR_POWER_UPS = 32;

/** With fewer cells than this to a runner, an arena is soon too full to spawn in. */
const CELLS_FOR_A_RUNNER = 100;

const Counts = graphql(`
  query CountsForHighScores($territory: TerritorySettings) {
    countsForHighScores(territory: $territory)
  }
`);

function WhetherItCounts({ territory }: Pick<Settings, 'territory'>) {
  const [{ data }] = useQuery({ query: Counts, variables: { territory } });
  return (
    <div aria-live="polite">
      {data?.countsForHighScores === false ? (
        <p className="sandbox">
          <strong>This round does not count for high scores.</strong> One that does has a 100×100
          arena, at most 3 minutes, 10 or more medium or hard bots, speed 3 or more, and no
          power-ups.
        </p>
      ) : (
        data && <small className="quiet">This round counts for high scores.</small>
      )}
    </div>
  );
}

export function describe(game: Game): string {
  const { size, hasPowerUps } = game.state;
  return `A running round in a ${size}×${size} arena${hasPowerUps ? ', with power-ups' : ''}.`;
}

export function TerritorySettings({ settings, onChange, isForTournament }: SettingsProps) {
  const { size, bots, botLevel, speed, roundSeconds, powerUps } = settings.territory ?? {};
  const change =
    <Name extends keyof NonNullable<Settings['territory']>>(name: Name) =>
    (value: NonNullable<Settings['territory']>[Name]) => {
      onChange({ ...settings, territory: { ...settings.territory, [name]: value } });
    };
  const isTooSmall = (size ?? Infinity) < LEAST_FOR_POWER_UPS;
  const isCrowded = ((bots ?? 10) + 1) * CELLS_FOR_A_RUNNER > (size ?? 100) ** 2;
  return (
    <>
      <div className="stack">
        <Slider
          label="Size"
          values={SIZES}
          value={size ?? 100}
          format={(side) => `${side}×${side}`}
          onChange={change('size')}
        />
        <Slider
          label="Length"
          values={LENGTHS}
          value={roundSeconds ?? 180}
          format={formatDuration}
          onChange={change('roundSeconds')}
        />
        {!isForTournament && (
          <Slider
            label="Bots"
            values={range(26)}
            value={bots ?? 10}
            format={(count) => (count === 0 ? 'None' : `${count}`)}
            onChange={change('bots')}
          />
        )}
        {isCrowded && !isForTournament && (
          <small role="status">That is crowded: you may wait long for a new life.</small>
        )}
      </div>
      <div className="stack">
        {!isForTournament && (
          <Choice
            legend="Level of the bots"
            options={LEVELS}
            value={botLevel ?? 'MEDIUM'}
            onChange={change('botLevel')}
          />
        )}
        <Choice
          legend="Speed"
          options={numbersFrom(1, 5)}
          value={speed ?? 3}
          onChange={change('speed')}
        />
      </div>
      <div className="stack">
        <Check
          label="Power-ups"
          hint={isTooSmall ? 'need an arena of 32×32 or more.' : 'go to whoever runs over them.'}
          checked={powerUps ?? false}
          onChange={change('powerUps')}
        />
        <ul className="power-guide quiet">
          <li>
            <PowerIcon kind="BOOST" /> Boost: you run twice as fast.
          </li>
          <li>
            <PowerIcon kind="SHIELD" /> Shield: nobody can cut your trail.
          </li>
          <li>
            <PowerIcon kind="SPLASH" /> Splash: the 5×5 around you is yours.
          </li>
        </ul>
      </div>
      {!isForTournament && <WhetherItCounts territory={settings.territory} />}
    </>
  );
}
