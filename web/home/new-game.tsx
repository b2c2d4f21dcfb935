import { useState } from 'react';
import { NameField } from '../account/guest.tsx';
import { GameSettings } from '../modes/game-settings.tsx';
import { LevelButtons } from '../modes/level-buttons.tsx';
import type { Mode, Settings } from '../modes/mode.ts';
import { Page } from '../page/page.tsx';
import { gameToInvite } from '../play/waiting/invitation.tsx';
import { Persisted, useObservable } from '../state.ts';
import { Check, Refusal } from '../ui/index.ts';
import { Invitees } from './invitees.tsx';
import { useCreateGame } from './use-create-game.ts';

/** So that the settings are still there after a game. */
const chosen = new Persisted<Partial<Record<string, Settings>>>(
  'wardroom.terms',
  {},
  { perTab: true },
);

export function NewGame({ mode }: { mode: Mode }) {
  const { title, Picture, StartOptions, levels, isDropIn } = mode;
  const all = useObservable(chosen);
  const key = mode.name + (mode.version ?? '');
  const settings = all[key] ?? {};
  const { busy, refusal, create, playComputer } = useCreateGame(mode, settings);
  const change = (next: Settings) => {
    chosen.set({ ...all, [key]: next });
  };
  const [names, setNames] = useState<readonly string[]>(() =>
    new URLSearchParams(location.search).getAll('invite'),
  );
  const invite = names.map((name) => name.trim()).filter(Boolean);
  const open = () =>
    create({ invite }, (gameId) => {
      if (settings.isPrivate && invite.length === 0) gameToInvite.set(gameId);
    });

  return (
    <Page title={`Start ${title}`}>
      <div className="column new-game">
        <section className="card settings" aria-label="Settings">
          <h1>Start a game of {title}</h1>
          <GameSettings mode={mode} settings={settings} onChange={change} />
          <Check
            label="Needs a code"
            hint="Unlisted, and open only to those you invite."
            checked={settings.isPrivate ?? false}
            onChange={(isPrivate) => {
              change({ ...settings, isPrivate });
            }}
          />
          <Invitees names={names} onChange={setNames} />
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
              offered={mode.botLevels}
              disabled={busy}
              onPick={playComputer}
            />
          )}
        </section>
      </div>
    </Page>
  );
}
