import { useQuery } from 'urql';
import { Link } from 'wouter';
import { Page } from '../page/page.tsx';
import { graphql, messageOf, token } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { plural, Refusal, useFlag } from '../ui/index.ts';
import { CodeForm } from './code-form.tsx';
import { tournamentPath } from './paths.ts';
import { isOver, type Summary, SummaryFields } from './tournament.ts';
import { useRefresh } from './use-refresh.ts';
import { kindOf, progressOf } from './words.ts';

const Tournaments = graphql(
  `
    query Tournaments($status: TournamentStatus, $onlyMine: Boolean, $after: String) {
      tournaments(status: $status, onlyMine: $onlyMine, after: $after, first: 10) {
        edges {
          node {
            ...TournamentSummary
          }
        }
        pageInfo {
          hasNextPage
          endCursor
        }
      }
    }
  `,
  [SummaryFields],
);

const Item = ({ tournament }: { tournament: Summary }) => (
  <li>
    <Link href={tournamentPath(tournament)} className="entry">
      <span>
        <bdi>{tournament.name}</bdi>
        <small className="quiet">
          {kindOf(tournament)} · {plural(tournament.entrantCount, 'entrant')} · by{' '}
          <bdi>{tournament.host.username}</bdi>
        </small>
      </span>
      <span className={isOver(tournament) ? 'deed' : 'deed due'}>{progressOf(tournament)}</span>
    </Link>
  </li>
);

interface Props {
  filter: { status?: Summary['status']; onlyMine?: boolean };
  empty: string;
  after?: string | null;
}

/** One page of tournaments, and on request the next. */
function Items({ filter, empty, after = null }: Props) {
  const [{ data, error }, refresh] = useQuery({
    query: Tournaments,
    variables: { ...filter, after },
  });
  const [wantsMore, showMore] = useFlag();
  // Newcomers at the top would shift the pages that follow.
  useRefresh(refresh, after === null && !wantsMore);
  if (!data)
    return (
      error && (
        <li>
          <Refusal message={messageOf(error)} />
        </li>
      )
    );
  const { edges, pageInfo } = data.tournaments;
  return (
    <>
      {edges.length === 0 && <li className="quiet">{empty}</li>}
      {edges.map(({ node }) => (
        <Item key={node.id} tournament={node} />
      ))}
      {wantsMore && <Items filter={filter} empty={empty} after={pageInfo.endCursor} />}
      {!wantsMore && pageInfo.hasNextPage && (
        <li className="row">
          <button className="grow" onClick={showMore}>
            Older tournaments
          </button>
        </li>
      )}
    </>
  );
}

const List = ({ title, ...props }: Props & { title: string }) => (
  <section className="card" aria-label={title}>
    <h2>{title}</h2>
    <ul>
      <Items {...props} />
    </ul>
  </section>
);

export function ListPage() {
  const isSignedIn = useObservable(token) !== null;
  return (
    <Page title="Tournaments">
      <section className="column hero">
        <div className="about">
          <h1>Tournaments</h1>
          <p>
            A contest for a class or a club, at any game. Share one link, and people enter
            themselves or their bots. The standings go on a projector, and into a spreadsheet.
          </p>
          <Link href="/tournaments/new" className="button primary host-one">
            Host a tournament
          </Link>
        </div>
        <CodeForm />
      </section>
      <div className="tournament-lists">
        {isSignedIn && (
          <List title="Yours" filter={{ onlyMine: true }} empty="You have no part in any yet." />
        )}
        <List title="Open to enter" filter={{ status: 'OPEN' }} empty="None is open right now." />
        <List title="Being played" filter={{ status: 'RUNNING' }} empty="None is being played." />
        <List title="Finished" filter={{ status: 'FINISHED' }} empty="None has finished yet." />
      </div>
    </Page>
  );
}
