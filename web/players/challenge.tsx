import { useState } from 'react';
import { Link } from 'wouter';
import { NameField } from '../account/guest.tsx';
import { useCreateGame } from '../home/use-create-game.ts';
import { invitePath } from '../inbox/answers.tsx';
import { LEVELS } from '../modes/level-buttons.tsx';
import { allModes, modeOf } from '../modes/registry.ts';
import type { Account } from '../server/index.ts';
import { Refusal, Select } from '../ui/index.ts';

/** Opens a private table for two with the usual rules. A house bot is seated, and others invited. */
export function Challenge({ player, isOnline }: { player: Account; isOnline: boolean }) {
  const { username, kind } = player;
  const level = LEVELS.find(({ label }) => kind === 'HOUSE_BOT' && username === `${label}Bot`);
  const modes = allModes().filter(
    ({ forTwo, botLevels }) =>
      forTwo !== null && (!level || botLevels?.includes(level.value) !== false),
  );
  const [index, setIndex] = useState(0);
  const mode = modeOf({ mode: (modes[index] ?? modes[0])?.name ?? '' });
  const { create, playComputer, busy, refusal } = useCreateGame(mode, mode.forTwo ?? {});

  function challenge() {
    if (level) playComputer(level.value);
    else void create({ invite: [username], isPrivate: true });
  }

  return (
    <section className="card" aria-label="Challenge">
      <Select
        label="Play a game of"
        options={modes.map(({ title }) => title)}
        index={index}
        onChange={setIndex}
      />
      <NameField />
      <Refusal message={refusal} />
      <div className="row">
        <button className="primary grow" disabled={busy} onClick={challenge}>
          Challenge
        </button>
        <Link href={invitePath(mode.name, level ? [] : [username])} className="button grow">
          Other settings
        </Link>
      </div>
      {!isOnline && (
        <small className="quiet">
          They are offline, and will see it if they come back while your table waits.
        </small>
      )}
    </section>
  );
}
