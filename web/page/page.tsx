import { type ReactNode, useEffect, useRef } from 'react';
import { Link, useLocation } from 'wouter';
import { account } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { isFocusIdle, useScrollToTop } from '../ui/index.ts';
import { Switches } from './switches.tsx';

interface Props {
  /** The title of the browser tab. */
  title?: string;
  /** Whether a game waits for the viewer. */
  isDue?: boolean;
  /** Extra controls for the masthead. */
  tools?: ReactNode;
  children: ReactNode;
}

export function Page({ title, isDue = false, tools, children }: Props) {
  const main = useRef<HTMLElement>(null);
  const me = useObservable(account);
  const [path] = useLocation();
  useScrollToTop();
  useEffect(() => {
    document.title = [isDue && 'Your turn', title, 'Wardroom'].filter(Boolean).join(' · ');
  }, [isDue, title]);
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
      </header>
      <main ref={main} tabIndex={-1}>
        {children}
      </main>
    </>
  );
}
