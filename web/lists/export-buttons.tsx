import { useState } from 'react';
import { token } from '../server/index.ts';
import { Refusal } from '../ui/index.ts';
import './export-buttons.css';

const LABELS = {
  'standings.csv': 'Standings, CSV',
  'games.csv': 'Games, CSV',
  'games.jsonl': 'Games with their moves, JSONL',
};

type File = keyof typeof LABELS;

/** Long enough for any browser to have begun saving the file. */
const KEEP_MS = 60_000;

async function reasonIn(response: Response): Promise<string> {
  try {
    return ((await response.json()) as { errors: [{ message: string }] }).errors[0].message;
  } catch {
    return `The server answered with status ${response.status}; try again.`;
  }
}

/** A plain link would not carry the token. Gives the reason if nothing was saved. */
async function save(file: File, filter: Record<string, string>, title: string) {
  const bearer = token.get();
  try {
    const response = await fetch(`/export/${file}?${new URLSearchParams(filter)}`, {
      headers: bearer === null ? {} : { authorization: `Bearer ${bearer}` },
    });
    if (!response.ok) return await reasonIn(response);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement('a'), { href, download: `${title} ${file}` }).click();
    setTimeout(() => {
      URL.revokeObjectURL(href);
    }, KEEP_MS);
    return null;
  } catch {
    return 'The export did not arrive whole; try again.';
  }
}

interface Props {
  /** What the files' names begin with. */
  title: string;
  filter: Partial<Record<'tournament' | 'player', string>>;
}

export function ExportButtons({ title, filter }: Props) {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string | null>(null);
  const files = (Object.keys(LABELS) as File[]).filter(
    (file) => file !== 'standings.csv' || filter.tournament,
  );

  async function start(file: File) {
    if (busy) return;
    setBusy(true);
    setRefusal(await save(file, filter, title));
    setBusy(false);
  }

  return (
    <div className="exports" role="group" aria-label="Export" aria-busy={busy}>
      {files.map((file) => (
        <button key={file} aria-disabled={busy} onClick={() => void start(file)}>
          <span aria-hidden>↓</span> {LABELS[file]}
        </button>
      ))}
      <Refusal message={refusal} />
    </div>
  );
}
