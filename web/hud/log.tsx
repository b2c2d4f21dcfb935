import type { LogEntry } from '../modes/mode.ts';

export const Log = ({ title, entries }: { title: string; entries: readonly LogEntry[] }) => (
  <section className="card log" aria-label={title}>
    <h2>{title}</h2>
    <ol tabIndex={0} reversed>
      {entries.toReversed().map(({ version, text }) => (
        <li key={version}>{text}</li>
      ))}
    </ol>
  </section>
);
