import { Name, plural } from '../ui/index.ts';
import './podium.css';
import type { Entrant, Tournament } from './tournament.ts';
import { formatElo, formatPoints } from './words.ts';

const NAMES_ON_A_STEP = 4;

function scoreOf({ format }: Tournament, { points, strength }: Entrant): string {
  if (format === 'KNOCKOUT') return '';
  if (format === 'LADDER') return strength ? `${formatElo(strength.elo)} Elo` : '';
  return `${formatPoints(points)} ${points > 0 && points <= 1 ? 'point' : 'points'}`;
}

/** Those who share a rank share its step, and the steps that they make up for stay empty. */
export function Podium({ tournament }: { tournament: Tournament }) {
  const placed = tournament.standings.filter(
    ({ wins, draws, losses, forfeits }) => wins + draws + losses > forfeits,
  );
  if (placed.length === 0) return null;
  return (
    <ol className="podium" aria-label="Podium">
      {[1, 2, 3].map((rank) => {
        const sharers = placed.filter((each) => each.rank === rank);
        const [first] = sharers;
        const unnamed = sharers.length - NAMES_ON_A_STEP;
        return (
          first && (
            <li key={rank} className={`medal-${rank}`}>
              {sharers.slice(0, NAMES_ON_A_STEP).map(({ account }) => (
                <strong key={account.id} className={sharers.length > 1 ? 'one-line' : 'alone'}>
                  <Name>{account.username}</Name>{' '}
                </strong>
              ))}
              {unnamed > 0 && <span>and {plural(unnamed, 'other')} </span>}
              <span className="step">
                <span>{rank}</span> {scoreOf(tournament, first)}
              </span>
            </li>
          )
        );
      })}
    </ol>
  );
}
