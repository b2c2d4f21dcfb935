import type { ResultOf } from 'gql.tada';
import { Link, useLocation } from 'wouter';
import { AccountName } from '../account/account-name.tsx';
import type { Mode } from '../modes/mode.ts';
import { leaderboardPath, modeOptions } from '../modes/registry.ts';
import { Page } from '../page/page.tsx';
import { account, AccountFields, graphql, messageOf } from '../server/index.ts';
import { useLive } from '../server/use-live.ts';
import { useObservable } from '../state.ts';
import { Choice, Refusal } from '../ui/index.ts';
import { RatingFields, RatingTable } from './rating-table.tsx';

const Leaders = graphql(
  `
    subscription Leaders($mode: GameMode!, $first: Int!, $establishedOnly: Boolean!) {
      leaderboardUpdated(mode: $mode, first: $first, establishedOnly: $establishedOnly) {
        rank
        ...RatingFields
        account {
          ...AccountFields
          owner {
            id
          }
        }
      }
    }
  `,
  [RatingFields, AccountFields],
);

type Leader = ResultOf<typeof Leaders>['leaderboardUpdated'][number];

function Leaderboard({ mode, isBrief = false }: { mode: Mode; isBrief?: boolean }) {
  const me = useObservable(account);
  const variables = { mode: mode.name, first: isBrief ? 5 : 100 };
  // Asked for apart, so that provisional ratings cannot crowd the ranked ones out.
  const established = useLive(Leaders, { ...variables, establishedOnly: true });
  const all = useLive(Leaders, { ...variables, establishedOnly: false });
  const error = established.error ?? all.error;
  if (error) return <Refusal message={messageOf(error)} />;
  if (!established.data || !all.data) return null;

  const ranked = established.data.leaderboardUpdated;
  const provisional = all.data.leaderboardUpdated
    .filter(({ isProvisional }) => isProvisional)
    .slice(0, isBrief ? variables.first - ranked.length : undefined);
  if (ranked.length + provisional.length === 0) {
    return <p className="quiet">No rated game of {mode.title} has been played yet.</p>;
  }
  const rowOf = ({ account: holder, rank, ...rating }: Leader) => ({
    ...rating,
    key: holder.id,
    isOwn: !!me && [holder.id, holder.owner?.id].includes(me.id),
    label:
      rank === null ? (
        <AccountName account={holder} />
      ) : (
        <span className="ranked">
          <span className="quiet">{rank}</span> <AccountName account={holder} />
        </span>
      ),
  });
  return Object.entries({ Player: ranked, Provisional: provisional }).map(
    ([heading, leaders]) =>
      leaders.length > 0 && (
        <RatingTable key={heading} heading={heading} rows={leaders.map(rowOf)} isBrief={isBrief} />
      ),
  );
}

export const TopPlayers = ({ mode }: { mode: Mode }) => (
  <section className="card" aria-label="Top players">
    <h2>Top players</h2>
    <Leaderboard key={mode.name} mode={mode} isBrief />
  </section>
);

export function LeaderboardPage({ mode }: { mode: Mode }) {
  const [, navigate] = useLocation();
  return (
    <Page title={`${mode.title} leaderboard`}>
      <section className="card leaderboards">
        <h1>Leaderboards</h1>
        <Choice
          legend="Game"
          isCompact
          options={modeOptions()}
          value={mode.name}
          onChange={(next) => {
            navigate(leaderboardPath(next), { replace: true });
          }}
        />
        <Leaderboard key={mode.name} mode={mode} />
        <p className="quiet">
          A game is rated when it has the usual rules and no guest plays in it. A rating starts from
          1000, and is ranked after ten games against house bots or ranked players.{' '}
          <Link href="/bots">Your own bot</Link> can climb here too.
        </p>
      </section>
    </Page>
  );
}
