import { formatDuration, Slider } from '../ui/index.ts';
import type { Mode, SettingsProps } from './mode.ts';

const TURN_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 300, 900, 3600, 86_400];

/** A tournament may be for bots, which need no more. */
const SHORT_TURN_SECONDS = [1, 2, 5];

/** A mode's own settings, and the time for a turn. */
export function GameSettings({ mode, ...props }: SettingsProps & { mode: Mode }) {
  const { SettingsForm, turnSeconds } = mode;
  const { settings, onChange, isForTournament } = props;
  const offered = [...(isForTournament ? SHORT_TURN_SECONDS : []), ...TURN_SECONDS];
  return (
    <>
      {SettingsForm && <SettingsForm {...props} />}
      {turnSeconds !== undefined && (
        <Slider
          label="Time for a turn"
          values={[...new Set([...offered, turnSeconds])].sort((a, b) => a - b)}
          value={settings.turnSeconds ?? turnSeconds}
          format={formatDuration}
          onChange={(seconds) => {
            onChange({ ...settings, turnSeconds: seconds });
          }}
        />
      )}
    </>
  );
}
