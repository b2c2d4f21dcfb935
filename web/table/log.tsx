import type { ReactNode } from 'react';

export interface Entry {
  /** That of the first event that it tells of. */
  readonly version: number;
  readonly text: ReactNode;
}

/** What has happened, the latest on top. The banner is what a screen reader hears. */
export const Log = ({ title, entries }: { title: string; entries: readonly Entry[] }) => (
  <section className="card log" aria-label={title}>
    <h2>{title}</h2>
    <ol tabIndex={0} reversed>
      {entries.toReversed().map(({ version, text }) => (
        <li key={version}>{text}</li>
      ))}
    </ol>
  </section>
);
