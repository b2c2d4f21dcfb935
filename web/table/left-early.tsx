import { Link } from 'wouter';
import { useTopOfPage } from '../frame/use-top-of-page.ts';

export function LeftEarly() {
  useTopOfPage();
  return (
    <p className="card left-early" role="status">
      You have left this game, and the others play on.{' '}
      <Link href="/" className="button">
        Menu
      </Link>
    </p>
  );
}
