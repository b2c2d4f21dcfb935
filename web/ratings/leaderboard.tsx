import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { AccountName, Named } from '../account/account-name.tsx';
import { Choice } from '../ui/choice.tsx';
import { Refusal } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { account } from '../server/connection.ts';
import { messageOf } from '../server/errors.ts';
import { graphql } from '../server/graphql.ts';
import { useObservable } from '../state/observable.ts';
import type { Game } from '../play/game.ts';
import { MODE_OPTIONS, modes } from '../modes/registry.ts';
import { RatingFields, leaderboardPath, RatingTable } from './rating-table.tsx';

const Leaders = graphql(
  `
    query Leaders($mode: GameMode!, $first: Int!) {
      leaderboard(mode: $mode, first: $first) {
        ...RatingFields
        account {
          ...Named
          owner {
            id
          }
        }
      }
    }
  `,
  [RatingFields, Named],
);

function Leaderboard({ mode, isBrief = false }: Pick<Game, 'mode'> & { isBrief?: boolean }) {
  const me = useObservable(account);
  const variables = { mode, first: isBrief ? 5 : 100 };
  const [{ data, error }] = useQuery({ query: Leaders, variables });
  if (error) return <Refusal message={messageOf(error)} />;
  if (!data) return null;
  if (data.leaderboard.length === 0) {
    return <p className="quiet">No rated game of {modes[mode].title} has been played yet.</p>;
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

export const TopPlayers = ({ mode }: Pick<Game, 'mode'>) => (
  <section className="card" aria-label="Top players">
    <h2>Top players</h2>
    <Leaderboard key={mode} mode={mode} isBrief />
  </section>
);

export function LeaderboardPage({ mode }: Pick<Game, 'mode'>) {
  const [, navigate] = useLocation();
  return (
    <Page title={`${modes[mode].title} leaderboard`}>
      <section className="card leaderboards">
        <h1>Leaderboards</h1>
        <Choice
          legend="Game"
          isCompact
          options={MODE_OPTIONS}
          value={mode}
          onChange={(next) => {
            navigate(leaderboardPath(next), { replace: true });
          }}
        />
        <Leaderboard key={mode} mode={mode} />
        <p className="quiet">
          A game is rated when it has the usual rules and no guest plays in it. A rating starts from
          1000. <Link href="/bots">Your own bot</Link> can climb here too.
        </p>
      </section>
    </Page>
  );
}
