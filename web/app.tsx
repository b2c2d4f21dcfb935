import { lazy, Suspense } from 'react';
import { Provider } from 'urql';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { Register, SignIn } from './account/credentials.tsx';
import { Profile } from './account/profile.tsx';
import type { Starter } from './bots/starter.tsx';
import { CodePage } from './home/code-page.tsx';
import { Credits } from './home/credits.tsx';
import { Home } from './home/home.tsx';
import { JoinByLink } from './home/join.tsx';
import { NewGame } from './home/new-game.tsx';
import { linkedPath, withoutClosingMarks } from './home/pasted.ts';
import { FinishedPage } from './lists/past-games.tsx';
import { addedModes, allModes, leaderboardPath, pathOf } from './modes/registry.ts';
import { ErrorBoundary } from './page/error-boundary.tsx';
import { ErrorPage, Loading } from './page/notices.tsx';
import './page/page.css';
import { GamePage } from './play/game-page.tsx';
import { LeaderboardPage } from './ratings/leaderboard.tsx';
import { ReplayPage } from './replay/replay-page.tsx';
import { connection, isOffline } from './server/index.ts';
import { useObservable } from './state.ts';
import { GoToTournamentGame } from './tournaments/index.ts';

const AccountPage = lazy(() => import('./account/settings/account-page.tsx'));
const BotPage = lazy(() => import('./bots/bot-page.tsx'));
const BotsPage = lazy(() => import('./bots/bots-page.tsx'));
const PlayerPages = lazy(() => import('./players/pages.tsx'));
const TournamentPages = lazy(() => import('./tournaments/pages.tsx'));

interface Props {
  credits: string;
  starters: readonly Starter[];
}

function Routes({ path, credits, starters }: Props & { path: string }) {
  const { bearer } = useObservable(connection);
  // Every page is rendered again when the server's list of games arrives or changes.
  const areAllKnown = useObservable(addedModes()) !== null;
  // One element serves all modes, so that choosing another game does not lose the focus.
  const modeAt = (pathOfFirst: string, pathFor: typeof pathOf) => {
    const here = path.replace(/\/$/, '');
    return allModes().find(({ name }) => here === pathOfFirst || here === pathFor(name));
  };
  const [shown, ranked] = [modeAt('', pathOf), modeAt('/leaderboards', leaderboardPath)];
  if (shown) return <Home mode={shown} />;
  if (ranked) return <LeaderboardPage mode={ranked} />;
  // Some chat programs take a sentence's full stop for a part of the link.
  const meant = withoutClosingMarks(path);
  if (meant !== path && linkedPath(path)) return <Redirect href={meant} replace />;
  return (
    <Switch>
      {allModes().map((mode) => (
        <Route key={mode.name} path={`${pathOf(mode.name)}/new`}>
          <NewGame key={mode.version} mode={mode} />
        </Route>
      ))}
      <Route path={/^\/(play|leaderboards)\/[^/]+(\/new)?\/?$/}>
        {areAllKnown ? (
          <ErrorPage title="No such game">This server has no game of that name.</ErrorPage>
        ) : (
          <Loading />
        )}
      </Route>
      <Route path="/join">
        <CodePage />
      </Route>
      <Route path="/join/:code">{({ code }) => <JoinByLink key={code} code={code} />}</Route>
      <Route path="/games/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Route path="/games/:id/replay/:move?">
        {({ id, move }) => <ReplayPage key={`${id} ${bearer ?? ''}`} id={id} move={move} />}
      </Route>
      <Route path="/tournaments/*?">
        <TournamentPages />
      </Route>
      <Route path="/finished" component={FinishedPage} />
      <Route path="/players/*?">
        <PlayerPages />
      </Route>
      <Route path="/account">
        <AccountPage />
      </Route>
      <Route path="/bots">
        <BotsPage />
      </Route>
      <Route path="/bots/:id">
        {({ id }) => <BotPage key={`${id} ${bearer ?? ''}`} id={id} starters={starters} />}
      </Route>
      <Route path="/profile">
        <Profile key={bearer} />
      </Route>
      <Route path="/sign-in" component={SignIn} />
      <Route path="/register" component={Register} />
      <Route path="/credits">
        <Credits games={credits} />
      </Route>
      <Route>
        <ErrorPage title="No such page">There is nothing at this address.</ErrorPage>
      </Route>
    </Switch>
  );
}

export function App(props: Props) {
  const { client } = useObservable(connection);
  const [path] = useLocation();
  const offline = useObservable(isOffline);
  return (
    <Provider value={client}>
      <ErrorBoundary path={path}>
        <Suspense fallback={<Loading />}>
          <Routes {...props} path={path} />
        </Suspense>
      </ErrorBoundary>
      <GoToTournamentGame />
      {offline && (
        <p className="offline" role="alert">
          The connection is lost. Reconnecting…
        </p>
      )}
    </Provider>
  );
}
