import type { CombinedError } from 'urql';
import { Link } from 'wouter';
import { Announcer, GameMenu } from '../hud/index.ts';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { codeOf, messageOf } from '../server/index.ts';
import { useScrollToTop } from '../ui/index.ts';
import { isWaiting } from './game.ts';
import './landscape.css';
import './play.css';
import { promptOf } from './prompt.ts';
import { useGame } from './use-game.ts';
import { SandboxNotice } from './waiting/summary.tsx';
import { WaitingRoom } from './waiting/waiting-room.tsx';

export const NoGame = ({ error }: { error: CombinedError }) =>
  codeOf(error) === 'NOT_FOUND' ? (
    <ErrorPage title="No such game">The link is wrong, or the game is private.</ErrorPage>
  ) : (
    <ErrorPage title="This game cannot be shown">{messageOf(error)}</ErrorPage>
  );

function LeftEarly() {
  useScrollToTop();
  return (
    <p className="card left-early" role="status">
      You have left this game, and the others play on.{' '}
      <Link href="/" className="button">
        Menu
      </Link>
    </p>
  );
}

export function GamePage({ id }: { id: string }) {
  const { history, mode, screens, error } = useGame(id);
  if (error) return <NoGame error={error} />;
  if (!history || !mode || !screens) return <Loading />;

  const { game } = history;
  const { title, isDropIn } = mode;
  if (game.result?.reason === 'ABANDONED' && !isDropIn) {
    return (
      <ErrorPage title="This table is closed">
        Its host left, nobody came in time, or the server had to stop the game.
      </ErrorPage>
    );
  }
  const isUnderWay = game.status === 'STARTED' && !isDropIn;
  const log = screens.logOf?.(history) ?? [];
  return (
    <Page title={title} isDue={!!promptOf(game)} tools={isUnderWay && <GameMenu game={game} />}>
      {isWaiting(game) ? (
        <WaitingRoom game={game} />
      ) : (
        <>
          <SandboxNotice game={game} />
          {game.me?.hasLeft && isUnderWay && <LeftEarly />}
          <screens.Screen key={game.me?.seat} {...history} log={log} />
        </>
      )}
      <Announcer game={game} log={log} />
    </Page>
  );
}
