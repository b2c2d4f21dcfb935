import { useState } from 'react';
import { Choice } from '../ui/choice.tsx';
import { CopyButton } from '../ui/copy-button.tsx';

const WITH_NODE = {
  needs: 'Node 20 or later',
  install: ['npm install --prefix . graphql@16 graphql-ws ws tsx'],
};

const STARTERS = {
  python: {
    label: 'Python',
    file: 'bot.py',
    needs: 'Python 3.9 or later',
    install: ['python3 -m venv venv', 'venv/bin/pip install "gql[websockets]>=4"'],
    run: 'venv/bin/python bot.py easy',
    plays: 'Battleship by the strategy in choose_target',
  },
  typescript: {
    ...WITH_NODE,
    label: 'TypeScript',
    file: 'bot.ts',
    run: 'npx tsx bot.ts easy',
    plays: 'Battleship by the strategy in chooseTarget',
  },
  all: {
    ...WITH_NODE,
    label: 'All five games',
    file: 'all-games.ts',
    run: 'npx tsx all-games.ts ludo easy',
    plays: 'every game, with a function for each strategy',
  },
};

type Name = keyof typeof STARTERS;

const OPTIONS = (Object.keys(STARTERS) as Name[]).map((value) => ({
  value,
  label: STARTERS[value].label,
}));

/** Pasted a second time, it leaves the file as its author has changed it. */
function commandFor({ file, install, run }: (typeof STARTERS)[Name], token: string): string {
  return [
    `export WARDROOM_URL='${location.origin}'`,
    `export WARDROOM_TOKEN=${token}`,
    `(test -e ${file} || curl -fsSO "$WARDROOM_URL/examples/${file}")`,
    ...install,
    run,
  ].join(' &&\n');
}

export function Starter({ token }: { token: string }) {
  const [name, setName] = useState<Name>('python');
  const starter = STARTERS[name];
  const { file, needs, plays } = starter;
  const command = commandFor(starter, token);
  return (
    <>
      <h2>Run it</h2>
      <Choice legend="Starter" isCompact options={OPTIONS} value={name} onChange={setName} />
      <p className="quiet">
        Paste this into a terminal, in an empty folder. It needs {needs}. It fetches{' '}
        <a href={`/examples/${file}`}>{file}</a>, which plays {plays}. Its first game is against
        EasyBot.
      </p>
      <pre className="snippet">
        {command.split('\n').map((line) => (
          <code key={line}>
            {line}
            {'\n'}
          </code>
        ))}
      </pre>
      <div className="row">
        <CopyButton label="Copy the command" text={command} isPrimary />
      </div>
    </>
  );
}
