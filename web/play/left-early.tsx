import { Link } from 'wouter';
import { useScrollToTop } from '../hooks/use-scroll-to-top.ts';

export function LeftEarly() {
  useScrollToTop();
  return (
    <p className="card left-early" role="status">
      You have left this game, and the others play on.{' '}
      <Link href="/" className="button">
        Menu
      </Link>
    </p>
  );
}
