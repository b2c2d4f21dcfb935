import type { ReactNode } from 'react';
import { Link } from 'wouter';

export const Loading = () => (
  <p className="loading" role="status">
    Loading…
  </p>
);

export const Refusal = ({ sentence }: { sentence: string | null }) =>
  sentence && (
    <p className="refusal" role="alert">
      {sentence}
    </p>
  );

export const DeadEnd = ({ title, children }: { title: string; children: ReactNode }) => (
  <section className="card narrow">
    <h1>{title}</h1>
    <p className="quiet">{children}</p>
    <Link href="/" className="button primary">
      Menu
    </Link>
  </section>
);
