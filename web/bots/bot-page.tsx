import { useQuery } from 'urql';
import { Link, useLocation } from 'wouter';
import { AccountName, playerPath } from '../account/account-name.tsx';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { AccountFields, graphql, messageOf } from '../server/index.ts';
import { Challenge } from './challenge.tsx';
import { DeleteBot } from './delete-bot.tsx';
import { Progress } from './progress.tsx';
import { RunIt, type Starter } from './starter.tsx';
import { Token } from './token.tsx';
import { useLiveToken } from './tokens.ts';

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

export default function BotPage({ id, starters }: { id: string; starters: readonly Starter[] }) {
  const [, navigate] = useLocation();
  const [{ data, error }] = useQuery({ query: Owned });
  const { token, isChecking } = useLiveToken(id);
  if (error) return <ErrorPage title="This bot could not be shown">{messageOf(error)}</ErrorPage>;
  if (!data || isChecking) return <Loading />;
  const bot = data.me?.bots.find((each) => each.id === id);
  if (!bot) return <ErrorPage title="No such bot">Only its owner can open a bot’s page.</ErrorPage>;
  return (
    <Page title={bot.username}>
      <div className="column bot-page">
        <section className="card">
          <h1>
            <AccountName account={bot} isPlain />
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
          <div className="row">
            <Link href="/bots" className="button grow">
              All your bots
            </Link>
            <Link href={playerPath(bot.username)} className="button grow">
              Its public page
            </Link>
          </div>
          <DeleteBot
            bot={bot}
            label="Delete the bot"
            onDeleted={() => {
              navigate('/bots', { replace: true });
            }}
          />
        </div>
      </div>
    </Page>
  );
}
