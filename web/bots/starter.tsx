import { useState } from 'react';
import { Choice, CopyButton } from '../ui/index.ts';

/** An example bot in `docs/examples`, and the commands that run it. */
export interface Starter {
  readonly label: string;
  readonly file: string;
  readonly needs: string;
  readonly install: readonly string[];
  readonly run: string;
  readonly plays: string;
}

/** Running it again does not overwrite the author's edits to the file. */
function commandFor({ file, install, run }: Starter, token: string): string {
  return [
    `export WARDROOM_URL='${location.origin}'`,
    `export WARDROOM_TOKEN=${token}`,
    `(test -e ${file} || curl -fsSO "$WARDROOM_URL/examples/${file}")`,
    ...install,
    run,
  ].join(' &&\n');
}

export function RunIt({ token, starters }: { token: string; starters: readonly Starter[] }) {
  const [index, setIndex] = useState(0);
  const starter = starters[index];
  if (!starter) return null;
  const options = starters.map(({ label }, value) => ({ value, label }));
  const { file, needs, plays } = starter;
  const command = commandFor(starter, token);
  return (
    <>
      <h2>Run it</h2>
      <Choice legend="Starter" isCompact options={options} value={index} onChange={setIndex} />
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
