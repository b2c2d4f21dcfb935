import { Provider } from 'urql';
import { Redirect, Route, Switch, useLocation } from 'wouter';
import { ErrorBoundary } from '../../page/error-boundary.tsx';
import { connection } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { FileGame } from './file-game.tsx';
import './file.css';
import { GameList } from './game-list.tsx';

/** A game's id is its line in the file, with zeros in front. */
const GAME = /^\/(?:games\/)?(?<line>\d+)(?<rest>\/replay(?:\/(?<move>[^/]*))?)?$/;

export default function FileApp() {
  const { client } = useObservable(connection);
  const [path] = useLocation();
  return (
    <Provider value={client}>
      <ErrorBoundary path={path}>
        <Switch>
          <Route path="/" component={GameList} />
          <Route path={GAME}>
            {({ line, rest, move }) => (
              <FileGame
                key={Number(line)}
                line={Number(line)}
                showsResult={path.startsWith('/games/') && rest === undefined}
                move={move}
              />
            )}
          </Route>
          <Redirect href="/" replace />
        </Switch>
      </ErrorBoundary>
    </Provider>
  );
}
