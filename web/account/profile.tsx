import { useQuery } from 'urql';
import { Link, Redirect } from 'wouter';
import { PastGames } from '../lists/past-games.tsx';
import { allModes } from '../modes/registry.ts';
import { Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { OwnRatings, RatingFields } from '../ratings/rating-table.tsx';
import { account, graphql } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { playerPath } from './account-name.tsx';
import './profile.css';
import { QuitButton } from './quit.tsx';

const MyRatings = graphql(
  `
    query MyRatings {
      me {
        ratings {
          ...RatingFields
        }
      }
    }
  `,
  [RatingFields],
);

export function Profile() {
  const [{ data }] = useQuery({ query: MyRatings });
  const me = useObservable(account);
  if (me === undefined) return <Loading />;
  if (me === null) return <Redirect href="/sign-in" replace />;
  const isGuest = me.kind === 'GUEST';
  return (
    <Page title="Profile">
      <div className="column profile">
        <div className="column">
          <section className="card">
            <h1>
              <bdi>{me.username}</bdi>
            </h1>
            <p className="quiet">
              {isGuest
                ? 'A guest, known only to this browser. Register to keep your games, unlocks and bots.'
                : 'Registered. You can sign in from any device.'}
            </p>
            <div className="row">
              {isGuest && (
                <>
                  <Link href="/register" className="button primary grow">
                    Register
                  </Link>
                  <Link href="/sign-in" className="button grow">
                    Sign in
                  </Link>
                </>
              )}
              {!isGuest && (
                <Link href={playerPath(me.username)} className="button grow">
                  Public page
                </Link>
              )}
              <Link href="/account" className="button grow">
                Account
              </Link>
              <QuitButton />
            </div>
          </section>
          {data?.me && (
            <OwnRatings
              ratings={data.me.ratings}
              empty={
                isGuest
                  ? 'A guest’s games are not rated.'
                  : 'You have not finished a rated game yet.'
              }
            />
          )}
          {allModes().map(({ name, ProfileCard }) => ProfileCard && <ProfileCard key={name} />)}
          {allModes().map(({ name, PlayerCard }) => PlayerCard && <PlayerCard key={name} />)}
        </div>
        <section className="card" aria-label="Past games">
          <h2>Past games</h2>
          <ul>
            <PastGames />
          </ul>
        </section>
      </div>
    </Page>
  );
}
