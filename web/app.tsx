import { Provider } from 'urql';
import { Route, Switch, useLocation } from 'wouter';
import { Register, SignIn } from './account/credentials.tsx';
import { Profile } from './account/profile.tsx';
import { BotPage } from './bots/bot-page.tsx';
import { BotsPage } from './bots/bots-page.tsx';
import { CodePage } from './home/code-page.tsx';
import { Credits } from './home/credits.tsx';
import { Home } from './home/home.tsx';
import { JoinByLink } from './home/join.tsx';
import { NewGame } from './home/new-game.tsx';
import { LeaderboardPage } from './ratings/leaderboard.tsx';
import { leaderboardPath } from './ratings/rating-table.tsx';
import { FinishedPage } from './lists/finished-page.tsx';
import { ReplayPage } from './replay/replay-page.tsx';
import { connection, isOffline } from './server/connection.ts';
import { useObservable } from './state/observable.ts';
import { GamePage } from './play/game-page.tsx';
import { MODE_NAMES, pathOf } from './modes/registry.ts';
import './page/page.css';
import { ErrorPage } from './page/notices.tsx';
import { ErrorBoundary } from './page/error-boundary.tsx';

function Screens({ path, bearer }: { path: string; bearer: string | null }) {
  // One element for all five, so that the focus stays on the choice of a game as the page changes.
  const modeAt = (bare: string, pathFor: typeof pathOf) => {
    const here = path.replace(/\/$/, '');
    return here === bare ? 'BATTLESHIP' : MODE_NAMES.find((mode) => pathFor(mode) === here);
  };
  const [shown, ranked] = [modeAt('', pathOf), modeAt('/leaderboards', leaderboardPath)];
  if (shown) return <Home mode={shown} />;
  if (ranked) return <LeaderboardPage mode={ranked} />;
  return (
    <Switch>
      {MODE_NAMES.map((mode) => (
        <Route key={mode} path={`${pathOf(mode)}/new`}>
          <NewGame mode={mode} />
        </Route>
      ))}
      <Route path="/join">
        <CodePage />
      </Route>
      <Route path="/join/:code">{({ code }) => <JoinByLink key={code} code={code} />}</Route>
      <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route path="/games/:id/replay/:move?">
        {({ id, move }) => <ReplayPage key={`${id} ${bearer ?? ''}`} id={id} move={move} />}
      </Route>
      <Route path="/finished">
        <FinishedPage />
      </Route>
      <Route path="/bots">
        <BotsPage />
      </Route>
      <Route path="/bots/:id">
        {({ id }) => <BotPage key={`${id} ${bearer ?? ''}`} id={id} />}
      </Route>
      <Route path="/profile">
        <Profile key={bearer} />
      </Route>
      <Route path="/sign-in">
        <SignIn />
      </Route>
      <Route path="/register">
        <Register />
      </Route>
      <Route path="/credits">
        <Credits />
      </Route>
      <Route>
        <ErrorPage title="No such page">There is nothing at this address.</ErrorPage>
      </Route>
    </Switch>
  );
}

export function App() {
  const { client, bearer } = useObservable(connection);
  const [path] = useLocation();
  const offline = useObservable(isOffline);
  return (
    <Provider value={client}>
      <ErrorBoundary path={path}>
        <Screens path={path} bearer={bearer} />
      </ErrorBoundary>
      {offline && (
        <p className="offline" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
    </Provider>
  );
}
