import { Name } from '../../ui/index.ts';
import type { Tournament } from '../tournament.ts';
import { formatPoints } from '../words.ts';

export interface TableProps {
  tournament: Tournament;
  ownIds: readonly string[];
  /** Asks for the games that have all of these entrants. */
  onPick: (accountIds: string[]) => void;
}

export function CrossTable({ tournament, ownIds, onPick }: TableProps) {
  const table = tournament.crossTable as readonly (readonly (number | null)[])[] | null;
  const accounts = tournament.standings.map(({ account }) => account);
  if (!table || accounts.length < 2) return null;

  function cell(row: number, column: number) {
    const [taken, given] = [table?.[row]?.[column], table?.[column]?.[row]];
    if (taken == null || given == null)
      return <td key={column} className={row === column ? 'self' : ''} />;
    const [one, other] = [accounts[row], accounts[column]];
    return (
      <td key={column} className={taken > given ? 'ahead' : taken < given ? 'behind' : ''}>
        {/* There may be thousands. The keyboard reaches the same games through the row's name. */}
        <button
          tabIndex={-1}
          title={`${one?.username ?? ''} against ${other?.username ?? ''}`}
          onClick={() => {
            if (one && other) onPick([one.id, other.id]);
          }}
        >
          {formatPoints(taken)}
        </button>
      </td>
    );
  }

  return (
    <section className="card">
      <h2>Cross-table</h2>
      <div className="scrolls">
        <table className="cross-table" aria-label="Cross-table">
          <thead>
            <tr>
              <td />
              {accounts.map(({ id, username }, column) => (
                <th key={id} scope="col" title={username} aria-label={username}>
                  {column + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {accounts.map(({ id, username }, row) => (
              <tr key={id} aria-current={ownIds.includes(id)}>
                <th scope="row">
                  <button
                    onClick={() => {
                      onPick([id]);
                    }}
                  >
                    <span className="quiet">{row + 1}</span> <Name>{username}</Name>
                  </button>
                </th>
                {accounts.map((_, column) => cell(row, column))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <small className="quiet">
        The points that each row took from each column. Pick a square or a name for its games.
      </small>
    </section>
  );
}
