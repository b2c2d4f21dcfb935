import { useQuery } from 'urql';
import { Redirect } from 'wouter';
import { Loading, Panel } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { graphql, messageOf } from '../server/index.ts';
import { plural, Refusal } from '../ui/index.ts';
import { CodeForm } from './code-form.tsx';
import { Entries } from './entries.tsx';
import { tournamentPath } from './paths.ts';
import { SummaryFields, takesEntrants } from './tournament.ts';
import { progressOf, termsOf } from './words.ts';

const ByCode = graphql(
  `
    query TournamentByCode($code: String!) {
      tournamentByCode(code: $code) {
        ...TournamentSummary
        rounds
        code
      }
    }
  `,
  [SummaryFields],
);

const UNKNOWN = 'No tournament has this code. Check it with the host.';

/** A private tournament's page opens only after entering, so that is done here. */
export function JoinPage({ code }: { code: string }) {
  const [{ data, error }, refresh] = useQuery({ query: ByCode, variables: { code } });
  const tournament = data?.tournamentByCode;
  if (!data && !error) return <Loading />;
  if (!tournament) {
    return (
      <Panel title="No such code">
        <Refusal message={error ? messageOf(error) : UNKNOWN} />
        <CodeForm wrongCode={code} />
      </Panel>
    );
  }
  const hasPart = tournament.code !== null;
  if (hasPart || !tournament.isPrivate)
    return <Redirect href={tournamentPath(tournament)} replace />;

  return (
    <Page title={tournament.name}>
      <section className="card narrow">
        <h1>
          <bdi>{tournament.name}</bdi>
        </h1>
        <p className="quiet">
          {termsOf(tournament)}. Hosted by <bdi>{tournament.host.username}</bdi>.{' '}
          {progressOf(tournament)}, with {plural(tournament.entrantCount, 'entrant')}.
        </p>
        {takesEntrants(tournament) ? (
          <Entries tournament={tournament} code={code} enteredIds={[]} onChange={refresh} />
        ) : (
          <p>It takes no more entrants, and only those who have a part in it can watch.</p>
        )}
      </section>
    </Page>
  );
}
