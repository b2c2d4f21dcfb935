import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { Page } from './page.tsx';

export const Loading = () => (
  <Page>
    <p className="loading" role="status">
      Loading…
    </p>
  </Page>
);

export const Panel = ({ title, children }: { title: string; children: ReactNode }) => (
  <Page title={title}>
    <section className="card narrow">
      <h1>{title}</h1>
      {children}
    </section>
  </Page>
);

export const ErrorPage = ({ title, children }: { title: string; children: ReactNode }) => (
  <Panel title={title}>
    <p className="quiet">{children}</p>
    <Link href="/" className="button primary">
      Menu
    </Link>
  </Panel>
);
