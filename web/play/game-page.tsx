import type { CombinedError } from 'urql';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { codeOf, messageOf } from '../server/errors.ts';
import { GameMenu } from './hud/game-menu.tsx';
import { awaitsMe, isWaiting } from './game.ts';
import './landscape.css';
import { LeftEarly } from './left-early.tsx';
import { modes } from '../modes/registry.ts';
import { Announcer } from './hud/announcer.tsx';
import { SandboxNotice } from './hud/sandbox-notice.tsx';
import './play.css';
import { useGame } from './use-game.ts';
import { useScreens } from '../modes/use-screens.ts';
import { WaitingRoom } from './waiting/waiting-room.tsx';

export const NoGame = ({ error }: { error: CombinedError }) =>
  codeOf(error) === 'NOT_FOUND' ? (
    <ErrorPage title="No such game">The link is wrong, or the game is private.</ErrorPage>
  ) : (
    <ErrorPage title="This game cannot be shown">{messageOf(error)}</ErrorPage>
  );

export function GamePage({ id }: { id: string }) {
  const { history, error } = useGame(id);
  const screens = useScreens(history?.game.mode);
  if (error) return <NoGame error={error} />;
  if (!history || !screens) return <Loading />;

  const { game } = history;
  const { title, isDropIn } = modes[game.mode];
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
    <Page title={title} isDue={awaitsMe(game)} tools={isUnderWay && <GameMenu game={game} />}>
      {isWaiting(game) ? (
        <WaitingRoom game={game} />
      ) : (
        <>
          {game.isSandbox && <SandboxNotice />}
          {game.me?.hasLeft && isUnderWay && <LeftEarly />}
          <screens.Screen key={game.me?.seat} {...history} log={log} />
        </>
      )}
      <Announcer game={game} log={log} />
    </Page>
  );
}
