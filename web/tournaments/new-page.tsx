import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { GameSettings } from '../modes/game-settings.tsx';
import { type Level, LEVELS } from '../modes/level-buttons.tsx';
import type { Mode, Settings } from '../modes/mode.ts';
import { addedModes, allModes } from '../modes/registry.ts';
import { Loading, Panel } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { account, graphql, newRequestId, useAction } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Check, Field, Form, Refusal, Select } from '../ui/index.ts';
import { FormatFields, scheduleInput, USUAL_SCHEDULE } from './format-fields.tsx';
import { tournamentPath } from './paths.ts';

const CreateTournament = graphql(`
  mutation CreateTournament($input: CreateTournamentInput!) {
    createTournament(input: $input) {
      id
    }
  }
`);

interface GameProps {
  mode: Mode;
  settings: Settings;
  onChange: (settings: Settings) => void;
}

function GameFields({ mode, settings, onChange }: GameProps) {
  const { botLevels } = mode;
  const levels = LEVELS.filter(({ value }) => botLevels?.includes(value) ?? true);
  const entered = settings.houseBots ?? [];
  const enter = (level: Level) => (isIn: boolean) => {
    const others = entered.filter((each) => each !== level);
    onChange({ ...settings, houseBots: isIn ? [...others, level] : others });
  };
  return (
    <>
      <GameSettings mode={mode} settings={settings} onChange={onChange} isForTournament />
      {levels.length > 0 && (
        <fieldset className="house-bots">
          <legend>House bots, to measure the others by</legend>
          {levels.map(({ value, label }) => (
            <Check
              key={value}
              label={label}
              hint=""
              checked={entered.includes(value)}
              onChange={enter(value)}
            />
          ))}
        </fieldset>
      )}
    </>
  );
}

function NewTournament() {
  useObservable(addedModes());
  const modes = allModes().filter(({ minPlayers = 2 }) => minPlayers <= 2);
  const [, navigate] = useLocation();
  const { send, busy, refusal } = useAction();
  const [name, setName] = useState('');
  const [modeName, setModeName] = useState<string>();
  const [settingsByMode, setSettingsByMode] = useState<Partial<Record<string, Settings>>>({});
  const [schedule, setSchedule] = useState(USUAL_SCHEDULE);
  const [isPrivate, setIsPrivate] = useState(false);
  const mode = modes.find((each) => each.name === modeName) ?? modes[0];
  if (!mode) return null;
  const settings = settingsByMode[mode.name] ?? {};
  const terms = { ...settings, name, mode: mode.name, isPrivate };

  async function create() {
    const input = { ...terms, ...scheduleInput(schedule), requestId: newRequestId() };
    const data = await send(CreateTournament, { input });
    if (data) navigate(tournamentPath(data.createTournament), { replace: true });
  }

  return (
    <Page title="Host a tournament">
      <Form className="card new-tournament" onSubmit={create}>
        <h1>Host a tournament</h1>
        <div className="column settings">
          <Field
            label="Name"
            value={name}
            onChange={setName}
            dir="auto"
            autoComplete="off"
            required
          />
          <Select
            label="Game"
            options={modes.map(({ title }) => title)}
            index={modes.indexOf(mode)}
            onChange={(index) => {
              setModeName(modes[index]?.name);
            }}
          />
          <GameFields
            key={mode.name}
            mode={mode}
            settings={settings}
            onChange={(next) => {
              setSettingsByMode({ ...settingsByMode, [mode.name]: next });
            }}
          />
        </div>
        <div className="column settings">
          <FormatFields schedule={schedule} onChange={setSchedule} />
          <Check
            label="Private"
            hint="Unlisted, and entered only by its link or code."
            checked={isPrivate}
            onChange={setIsPrivate}
          />
        </div>
        <Refusal message={refusal} />
        <button className="primary" disabled={busy}>
          Open the tournament
        </button>
      </Form>
    </Page>
  );
}

export function NewPage() {
  const me = useObservable(account);
  const [from] = useLocation();
  if (me === undefined) return <Loading />;
  if (me?.kind === 'REGISTERED') return <NewTournament />;
  return (
    <Panel title="Host a tournament">
      <p className="quiet">
        A host needs an account, which takes a name and a password. Those who enter need none.
      </p>
      <div className="row">
        <Link href="/register" state={{ from }} className="button primary grow">
          Register
        </Link>
        <Link href="/sign-in" state={{ from }} className="button grow">
          Sign in
        </Link>
      </div>
    </Panel>
  );
}
