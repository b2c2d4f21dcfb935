import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { HEADLINES, useEntries, useOtherEntries } from '../inbox/use-entries.ts';
import { InboxButton, InboxStrip } from '../inbox/views.tsx';
import { account } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { isFocusIdle, useScrollRestoration } from '../ui/index.ts';
import { Switches } from './switches.tsx';

interface Props {
  /** The title of the browser tab. */
  title?: string;
  /** Whether a game waits for the viewer. */
  isDue?: boolean;
  /** The page lists the viewer's games and marks their turns, so no notice need say so. */
  listsTurns?: boolean;
  /** A game runs on this page, so notices must not move it. */
  isPlaying?: boolean;
  /** Extra controls for the masthead. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Page({ title, isDue, listsTurns, isPlaying, tools, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const me = useObservable(account);
  const [path] = useLocation();
  const [first] = useEntries();
  const headline = isDue ? HEADLINES.turn : first && HEADLINES[first.kind];
  const entries = useOtherEntries().filter(({ kind }) => !(listsTurns && kind === 'turn'));
  const spoken = entries[0] && HEADLINES[entries[0].kind];
  useScrollRestoration();
  useEffect(() => {
    document.title = [headline, title, 'Wardroom'].filter(Boolean).join(' · ');
  }, [headline, title]);
  useEffect(() => {
    if (isFocusIdle()) main.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <header className={tools ? 'masthead with-tools' : 'masthead'}>
        <Link href="/" className="brand">
          <img src="/icon.svg" alt="" width="28" height="28" />
          Wardroom
        </Link>
        {isPlaying && <InboxButton entries={entries} />}
        <Switches />
        {me === null && path !== '/sign-in' && path !== '/register' && (
          <Link href="/sign-in" state={{ from: path }} className="account">
            Sign in
          </Link>
        )}
        {me && (
          <Link href="/profile" className="account me" title="Your profile" dir="auto">
            {me.username}
          </Link>
        )}
        {tools}
        <p className="sr-only" aria-live="polite">
          {spoken && `Notice: ${spoken}`}
        </p>
      </header>
      <main ref={main} tabIndex={-1}>
        {!isPlaying && <InboxStrip entries={entries} />}
        {children}
      </main>
    </>
  );
}
