import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { AccountName } from '../account/account-name.tsx';
import type { Mode } from '../modes/mode.ts';
import { leaderboardPath, modeOptions } from '../modes/registry.ts';
import { Page } from '../page/page.tsx';
import { account, AccountFields, graphql, messageOf } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Choice, Refusal } from '../ui/index.ts';
import { RatingFields, RatingTable } from './rating-table.tsx';

const Leaders = graphql(
  `
    query Leaders($mode: GameMode!, $first: Int!) {
      leaderboard(mode: $mode, first: $first) {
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

function Leaderboard({ mode, isBrief = false }: { mode: Mode; isBrief?: boolean }) {
  const me = useObservable(account);
  const variables = { mode: mode.name, first: isBrief ? 5 : 100 };
  const [{ data, error }] = useQuery({ query: Leaders, variables });
  if (error) return <Refusal message={messageOf(error)} />;
  if (!data) return null;
  if (data.leaderboard.length === 0) {
    return <p className="quiet">No rated game of {mode.title} has been played yet.</p>;
  }
  const rows = data.leaderboard.map(({ account: holder, ...rating }, index) => ({
    ...rating,
    key: holder.id,
    isOwn: !!me && [holder.id, holder.owner?.id].includes(me.id),
    label: (
      <span className="ranked">
        <span className="quiet">{index + 1}</span> <AccountName account={holder} />
      </span>
    ),
  }));
  return <RatingTable heading="Player" rows={rows} isBrief={isBrief} />;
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
          1000. <Link href="/bots">Your own bot</Link> can climb here too.
        </p>
      </section>
    </Page>
  );
}
