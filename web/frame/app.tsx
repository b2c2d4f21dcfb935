import { lazy, Suspense, useEffect } from 'react';
import { Provider, useQuery } from 'urql';
import { Link, Route, Switch } from 'wouter';
import { Home } from '../home/home.tsx';
import { JoinByLink } from '../home/join.tsx';
import { connection, isOffline } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { token } from '../server/token.ts';
import { codeOf } from '../server/use-action.ts';
import { useWatched } from '../server/watched.ts';
import './frame.css';
import { DeadEnd, Loading } from './notices.tsx';

const GamePage = lazy(() => import('../table/game-page.tsx'));

const Me = graphql(`
  query Me {
    me {
      username
    }
  }
`);

export function App() {
  const { client, bearer } = useWatched(connection);
  return (
    <Provider value={client} key={bearer}>
      <Masthead />
      <main>
        <Suspense fallback={<Loading />}>
          <Switch>
            <Route path="/" component={Home} />
            <Route path="/join/:code">{({ code }) => <JoinByLink key={code} code={code} />}</Route>
            <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
            <Route>
              <DeadEnd title="No such page">There is nothing at this address.</DeadEnd>
            </Route>
          </Switch>
        </Suspense>
      </main>
    </Provider>
  );
}

function Masthead() {
  const offline = useWatched(isOffline);
  const [{ data, error }] = useQuery({ query: Me });
  useEffect(() => {
    if (codeOf(error) === 'UNAUTHENTICATED') token.set(null);
  }, [error]);

  return (
    <header className="masthead">
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" width="28" height="28" />
        Wardroom
      </Link>
      <a href="/graphql">API playground</a>
      {data?.me && <bdi className="me">{data.me.username}</bdi>}
      {offline && (
        <p className="offline" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
    </header>
  );
}
