import { useQuery } from 'urql';
import { Link } from 'wouter';
import { AccountName } from '../account/account-name.tsx';
import { BlockButton, UnblockButton } from '../account/block.tsx';
import { allModes } from '../modes/registry.ts';
import { ErrorPage, Loading, Panel } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { OwnRatings, RatingFields } from '../ratings/rating-table.tsx';
import { AccountFields, graphql, messageOf } from '../server/index.ts';
import { Challenge } from './challenge.tsx';
import { FindPlayer } from './find-player.tsx';
import { GamesOfAccount } from './games.tsx';

const Player = graphql(
  `
    query Player($username: String!) {
      account(username: $username) {
        ...AccountFields
        isOnline
        owner {
          ...AccountFields
        }
        bots {
          ...AccountFields
        }
        ratings {
          ...RatingFields
        }
      }
      me {
        id
        blocked {
          id
        }
      }
    }
  `,
  [AccountFields, RatingFields],
);

const NoPlayer = ({ username }: { username: string }) => (
  <Panel title="No such player">
    <p className="quiet">
      No registered player or bot is called <bdi>{username}</bdi>. A guest has no page.
    </p>
    <FindPlayer />
  </Panel>
);

export function PlayerPage({ username }: { username: string }) {
  const [{ data, error }, refresh] = useQuery({ query: Player, variables: { username } });
  if (error) return <ErrorPage title="This player cannot be shown">{messageOf(error)}</ErrorPage>;
  if (!data) return <Loading />;
  const { account: player, me } = data;
  if (!player) return <NoPlayer username={username} />;
  const { id, kind, isOnline, owner, bots, ratings } = player;
  const [isMe, isMine] = [id === me?.id, owner !== null && owner.id === me?.id];

  return (
    <Page title={player.username}>
      <div className="column profile">
        <div className="column">
          <section className="card">
            <h1>
              <AccountName account={player} isPlain />
            </h1>
            <div className="player-status">
              <p className={isOnline ? 'quiet presence online' : 'quiet presence'}>
                {isOnline ? 'Online' : 'Offline'}
              </p>
              {isMe && <Link href="/profile">Your profile</Link>}
              {isMine && <Link href={`/bots/${id}`}>Manage your bot</Link>}
              {me &&
                !isMe &&
                !isMine &&
                kind !== 'HOUSE_BOT' &&
                (me.blocked.some((each) => each.id === id) ? (
                  <UnblockButton id={id} onUnblocked={refresh} />
                ) : (
                  <BlockButton account={player} onBlocked={refresh} />
                ))}
            </div>
            {owner && (
              <p className="one-line">
                <span className="quiet">Made by </span>
                <AccountName account={owner} />
              </p>
            )}
          </section>
          {!isMe && <Challenge player={player} isOnline={isOnline} />}
          <OwnRatings ratings={ratings} empty="No rated game yet." />
          {allModes().map(
            ({ name, PlayerCard }) => PlayerCard && <PlayerCard key={name} username={username} />,
          )}
          {bots.length > 0 && (
            <section className="card" aria-label="Bots">
              <h2>Bots</h2>
              <ul className="account-list">
                {bots.map((bot) => (
                  <li key={bot.id}>
                    <AccountName account={bot} />
                  </li>
                ))}
              </ul>
            </section>
          )}
        </div>
        <section className="card" aria-label="Games">
          <h2>Games</h2>
          <ul>
            <GamesOfAccount
              key={me?.id}
              username={username}
              first={10}
              empty="No public game yet."
            />
          </ul>
        </section>
      </div>
    </Page>
  );
}
