import { NameField } from '../account/guest.tsx';
import { LevelButtons } from '../modes/level-buttons.tsx';
import type { Mode, Settings } from '../modes/mode.ts';
import { Page } from '../page/page.tsx';
import { gameToInvite } from '../play/waiting/invitation.tsx';
import { Persisted, useObservable } from '../state.ts';
import { Check, formatDuration, Refusal, Slider } from '../ui/index.ts';
import { useCreateGame } from './use-create-game.ts';

const TURN_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 300, 900, 3600, 86_400];

/** So that the settings are still there after a game. */
const chosen = new Persisted<Partial<Record<string, Settings>>>(
  'wardroom.terms',
  {},
  { perTab: true },
);

export function NewGame({ mode }: { mode: Mode }) {
  const { title, Picture, SettingsForm, StartOptions, turnSeconds, levels, isDropIn } = mode;
  const all = useObservable(chosen);
  const settings = all[mode.name] ?? {};
  const { busy, refusal, create, playComputer } = useCreateGame(mode, settings);
  const change = (next: Settings) => {
    chosen.set({ ...all, [mode.name]: next });
  };
  const open = () =>
    create({}, (gameId) => {
      if (settings.isPrivate) gameToInvite.set(gameId);
    });

  return (
    <Page title={`Start ${title}`}>
      <div className="column new-game">
        <section className="card settings" aria-label="Settings">
          <h1>Start a game of {title}</h1>
          {SettingsForm && <SettingsForm settings={settings} onChange={change} />}
          {turnSeconds !== undefined && (
            <Slider
              label="Time for a turn"
              values={TURN_SECONDS}
              value={settings.turnSeconds ?? turnSeconds}
              format={formatDuration}
              onChange={(seconds) => {
                change({ ...settings, turnSeconds: seconds });
              }}
            />
          )}
          <Check
            label="Needs a code"
            hint="Unlisted, and open only to those you invite."
            checked={settings.isPrivate ?? false}
            onChange={(isPrivate) => {
              change({ ...settings, isPrivate });
            }}
          />
          <NameField />
          <Refusal message={refusal} />
          <button className="primary" disabled={busy} onClick={() => void open()}>
            {isDropIn ? 'Open the round' : 'Open the table'}
          </button>
        </section>
        <section className="card" aria-label="Other ways to play">
          <Picture />
          {StartOptions ? (
            <StartOptions busy={busy} create={create} />
          ) : (
            <LevelButtons
              title="Or play the computer with these settings"
              hint={levels}
              disabled={busy}
              onPick={playComputer}
            />
          )}
        </section>
      </div>
    </Page>
  );
}
