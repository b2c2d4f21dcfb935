import type { ReactNode } from 'react';

export interface LogEntry {
  /** That of the first event that it tells of. */
  readonly version: number;
  readonly text: ReactNode;
  /** It is no move, so a replay does not stop at it. */
  readonly isNotMove?: boolean;
}

/** What has happened, the latest on top. */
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
