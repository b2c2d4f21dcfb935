import { NameField } from '../account/guest.tsx';
import { Check, Slider } from '../ui/choice.tsx';
import { Refusal } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { spanInWords } from '../ui/format.ts';
import { Remembered } from '../state/persisted.ts';
import { useWatched } from '../state/observable.ts';
import type { Game } from '../play/game.ts';
import { toInvite } from '../play/waiting/invitation.tsx';
import { LevelButtons } from '../modes/level-buttons.tsx';
import type { Terms } from '../modes/mode.ts';
import { modes } from '../modes/registry.ts';
import { useOpening } from './use-create-game.ts';

const TURN_SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 300, 900, 3600, 86_400];

/** So that the settings are still there after a game. */
const chosen = new Remembered<Partial<Record<Game['mode'], Terms>>>(
  'wardroom.terms',
  {},
  { isForTab: true },
);

export function NewGame({ mode }: Pick<Game, 'mode'>) {
  const { title, Picture, Settings, OtherWays, turnSeconds, levels, isDropIn } = modes[mode];
  const all = useWatched(chosen);
  const terms = all[mode] ?? {};
  const { busy, refusal, create, playComputer } = useOpening(mode, terms);
  const change = (next: Terms) => {
    chosen.set({ ...all, [mode]: next });
  };
  const open = () =>
    create({}, (gameId) => {
      if (terms.isPrivate) toInvite.set(gameId);
    });

  return (
    <Page title={`Start ${title}`}>
      <div className="new-game">
        <section className="card settings" aria-label="Settings">
          <h1>Start a game of {title}</h1>
          {Settings && <Settings terms={terms} onChange={change} />}
          {turnSeconds !== undefined && (
            <Slider
              label="Time for a turn"
              values={TURN_SECONDS}
              value={terms.turnSeconds ?? turnSeconds}
              inWords={spanInWords}
              onChange={(seconds) => {
                change({ ...terms, turnSeconds: seconds });
              }}
            />
          )}
          <Check
            label="Needs a code"
            hint="Unlisted, and open only to those you invite."
            checked={terms.isPrivate ?? false}
            onChange={(isPrivate) => {
              change({ ...terms, isPrivate });
            }}
          />
          <NameField />
          <Refusal sentence={refusal} />
          <button className="primary" disabled={busy} onClick={() => void open()}>
            {isDropIn ? 'Open the round' : 'Open the table'}
          </button>
        </section>
        <section className="card" aria-label="Other ways to play">
          <Picture />
          {OtherWays ? (
            <OtherWays busy={busy} create={create} />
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
