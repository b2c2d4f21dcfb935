import { useState } from 'react';
import { Choice, CopyButton } from '../ui/index.ts';

/** An example bot in `docs/examples`, and the commands that run it. */
export interface Starter {
  /** How it reaches the server. */
  readonly way: string;
  readonly label: string;
  readonly file: string;
  readonly needs: string;
  readonly install: readonly string[];
  readonly runs: readonly { readonly game: string; readonly commands: readonly string[] }[];
  readonly plays: string;
}

/** Running it again does not overwrite the author's edits to the file. */
function commandFor({ file, install }: Starter, run: readonly string[], token: string): string {
  return [
    `export WARDROOM_URL='${location.origin}'`,
    `export WARDROOM_TOKEN=${token}`,
    `(test -e ${file} || curl -fsSO "$WARDROOM_URL/examples/${file}")`,
    ...install,
    ...run,
  ].join(' &&\n');
}

/** One of `items`, by its name, and the control to choose it. A single name needs none. */
function useChosen<Item>(legend: string, items: readonly Item[], nameOf: (item: Item) => string) {
  const [wanted, setWanted] = useState('');
  const names = [...new Set(items.map(nameOf))];
  const name = names.includes(wanted) ? wanted : (names[0] ?? '');
  const options = names.map((value) => ({ value, label: value }));
  const control = names.length > 1 && (
    <Choice legend={legend} isCompact options={options} value={name} onChange={setWanted} />
  );
  return [items.filter((item) => nameOf(item) === name), control] as const;
}

export function RunIt({ token, starters }: { token: string; starters: readonly Starter[] }) {
  const [ofWay, wayChoice] = useChosen('Way', starters, ({ way }) => way);
  const [[starter], starterChoice] = useChosen('Starter', ofWay, ({ label }) => label);
  const [[run], gameChoice] = useChosen('Its game', starter?.runs ?? [], ({ game }) => game);
  if (!starter || !run) return null;
  const { file, needs, plays } = starter;
  const command = commandFor(starter, run.commands, token);
  return (
    <>
      <h2>Run it</h2>
      {wayChoice}
      {starterChoice}
      {gameChoice}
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
