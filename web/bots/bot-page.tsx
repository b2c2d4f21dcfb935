import { useQuery } from 'urql';
import { Link } from 'wouter';
import { AccountName } from '../account/account-name.tsx';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { AccountFields, graphql, messageOf } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Challenge } from './challenge.tsx';
import { Progress } from './progress.tsx';
import { RunIt, type Starter } from './starter.tsx';
import { Token } from './token.tsx';
import { botTokens } from './tokens.ts';

const Owned = graphql(
  `
    query Owned {
      me {
        kind
        bots {
          ...AccountFields
        }
      }
    }
  `,
  [AccountFields],
);

export function BotPage({ id, starters }: { id: string; starters: readonly Starter[] }) {
  const [{ data, error }] = useQuery({ query: Owned });
  const token = useObservable(botTokens)[id];
  if (error) return <ErrorPage title="This bot could not be shown">{messageOf(error)}</ErrorPage>;
  if (!data) return <Loading />;
  const bot = data.me?.bots.find((each) => each.id === id);
  if (!bot) return <ErrorPage title="No such bot">Only its owner can open a bot’s page.</ErrorPage>;
  return (
    <Page title={bot.username}>
      <div className="column bot-page">
        <section className="card">
          <h1>
            <AccountName account={bot} />
          </h1>
          {data.me?.kind === 'GUEST' && (
            <p className="quiet">
              You are a guest, known only to this browser.{' '}
              <Link href="/register" state={{ from: `/bots/${id}` }}>
                Register
              </Link>{' '}
              to keep this bot yours.
            </p>
          )}
          <Token username={bot.username} token={token} />
          {token !== undefined && <RunIt token={token} starters={starters} />}
        </section>
        <div className="column lists">
          <Progress username={bot.username} />
          {token !== undefined && <Challenge token={token} />}
          <Link href="/bots" className="button">
            All your bots
          </Link>
        </div>
      </div>
    </Page>
  );
}
