import { useReducer } from 'react';
import { useInterval } from '../../ui/index.ts';
import { Standings } from '../standings.tsx';
import type { Tournament } from '../tournament.ts';

const ROWS = 18;
const LEADERS = 6;
const PAGE_MS = 6000;

/** In a field too large for the screen, the leaders stay and the others take turns below them. */
export function PagedStandings({ tournament }: { tournament: Tournament }) {
  const { standings } = tournament;
  const [turns, turn] = useReducer((count: number) => count + 1, 0);
  useInterval(PAGE_MS, turn);
  const others = standings.slice(LEADERS);
  const pages = Math.max(1, Math.ceil(others.length / (ROWS - LEADERS)));
  const from = (turns % pages) * (ROWS - LEADERS);
  const rows = [...standings.slice(0, LEADERS), ...others.slice(from, from + ROWS - LEADERS)];
  return (
    <section
      className={`card paged-standings ${from > 0 ? 'with-gap' : ''} ${standings.length <= 12 ? 'roomy' : ''}`}
    >
      <Standings tournament={tournament} rows={rows} />
      {pages > 1 && (
        <small className="quiet">
          {standings.length} entrants, page {(turns % pages) + 1} of {pages}
        </small>
      )}
    </section>
  );
}
