import { Provider, useQuery } from 'urql';
import { Link, Route, Switch } from 'wouter';
import { Home } from '../home/home.tsx';
import { JoinByLink } from '../home/join.tsx';
import { connection, isOffline } from '../server/connection.ts';
import { graphql } from '../server/graphql.ts';
import { useWatched } from '../server/watched.ts';
import { GamePage } from '../table/game-page.tsx';
import { MODE_NAMES, modes } from '../table/modes.ts';
import './frame.css';
import { DeadEnd } from './notices.tsx';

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
        <Switch>
          {MODE_NAMES.map((mode) => (
            <Route key={mode} path={modes[mode].path}>
              <Home mode={mode} />
            </Route>
          ))}
          <Route path="/join/:code">{({ code }) => <JoinByLink key={code} code={code} />}</Route>
          <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
          <Route>
            <DeadEnd title="No such page">There is nothing at this address.</DeadEnd>
          </Route>
        </Switch>
      </main>
    </Provider>
  );
}

function Masthead() {
  const offline = useWatched(isOffline);
  const [{ data }] = useQuery({ query: Me });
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
