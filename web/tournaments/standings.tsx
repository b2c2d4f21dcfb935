import type { CSSProperties, ReactNode } from 'react';
import { AccountName } from '../account/account-name.tsx';
import './standings.css';
import type { Entrant, Tournament } from './tournament.ts';
import { formatElo, formatPoints } from './words.ts';

/** In Elo either way, so that the first few games do not look like a wide gap. */
const LEAST_SCALE = 200;

function Interval({ strength, scale }: { strength: Entrant['strength']; scale: number }) {
  if (!strength) return <span className="quiet">–</span>;
  const { elo, low, high } = strength;
  const at = (value: number) => `${50 + (50 * value) / scale}%`;
  const style = { '--low': at(low), '--elo': at(elo), '--high': at(high) } as CSSProperties;
  return (
    <span className="strength">
      <span>{formatElo(elo)}</span> <span className="interval" style={style} />
      <small className="quiet">
        {formatElo(low)} to {formatElo(high)}
      </small>
    </span>
  );
}

interface Props {
  tournament: Tournament;
  /** Those of its standings to show. */
  rows: readonly Entrant[];
  ownIds?: readonly string[];
  /** A control at the end of each row. */
  actionFor?: ((entrant: Entrant) => ReactNode) | undefined;
}

export function Standings({ tournament, rows, ownIds, actionFor }: Props) {
  const { standings, format } = tournament;
  const ends = standings.flatMap(({ strength }) =>
    strength ? [-strength.low, strength.high] : [],
  );
  const scale = Math.max(LEAST_SCALE, ...ends);
  const hasTieBreak = format === 'ROUND_ROBIN' || format === 'SWISS';
  return (
    <table
      className={`ranking by-${format === 'LADDER' ? 'strength' : 'points'}`}
      aria-label="Standings"
    >
      <thead>
        <tr>
          <th scope="col" className="rank" aria-label="Rank">
            #
          </th>
          <th scope="col" className="entrant">
            Entrant
          </th>
          <th scope="col" className="points">
            Points
          </th>
          <th scope="col" className="record" title="Won, drawn and lost">
            W–D–L
          </th>
          {hasTieBreak && (
            <th scope="col" className="tie-break" title="Sonneborn–Berger">
              SB
            </th>
          )}
          <th scope="col" className="elo">
            Strength
          </th>
          {actionFor && <td className="action" />}
        </tr>
      </thead>
      <tbody>
        {rows.map((entrant) => {
          const { account, rank, wins, draws, losses, forfeits, hasWithdrawn } = entrant;
          const notes = [hasWithdrawn && 'withdrawn', forfeits > 0 && `${forfeits} forfeited`];
          const note = notes.filter(Boolean).join(', ');
          return (
            <tr key={account.id} aria-current={ownIds?.includes(account.id)}>
              <td className="rank">
                <span className={wins + draws > 0 && rank <= 3 ? `medal-${rank}` : ''}>{rank}</span>
              </td>
              <th scope="row" className={hasWithdrawn ? 'entrant quiet' : 'entrant'}>
                <AccountName account={account} />
                {note && <small className="quiet note">{note}</small>}
              </th>
              <td className="points">{formatPoints(entrant.points)}</td>
              <td className="record">{[wins, draws, losses].join('–')}</td>
              {hasTieBreak && (
                <td className="tie-break">{formatPoints(entrant.sonnebornBerger)}</td>
              )}
              <td className="elo">
                <Interval strength={entrant.strength} scale={scale} />
              </td>
              {actionFor && <td className="action">{actionFor(entrant)}</td>}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
