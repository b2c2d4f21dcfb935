import type { CombinedError } from 'urql';
import { DeadEnd, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { codeOf, sentenceOf } from '../server/errors.ts';
import { GameMenu } from './hud/game-menu.tsx';
import { awaitsMe, isWaiting } from './game.ts';
import './landscape.css';
import { LeftEarly } from './left-early.tsx';
import { modes } from '../modes/registry.ts';
import { Narrator } from './hud/announcer.tsx';
import { SandboxNotice } from './hud/sandbox-notice.tsx';
import './play.css';
import { useGame } from './use-game.ts';
import { usePlay } from '../modes/use-screens.ts';
import { WaitingRoom } from './waiting/waiting-room.tsx';

export const NoGame = ({ error }: { error: CombinedError }) =>
  codeOf(error) === 'NOT_FOUND' ? (
    <DeadEnd title="No such game">The link is wrong, or the game is private.</DeadEnd>
  ) : (
    <DeadEnd title="This game cannot be shown">{sentenceOf(error)}</DeadEnd>
  );

export function GamePage({ id }: { id: string }) {
  const { history, error } = useGame(id);
  const play = usePlay(history?.game.mode);
  if (error) return <NoGame error={error} />;
  if (!history || !play) return <Loading />;

  const { game } = history;
  const { title, isDropIn } = modes[game.mode];
  if (game.result?.reason === 'ABANDONED' && !isDropIn) {
    return (
      <DeadEnd title="This table is closed">
        Its host left, nobody came in time, or the server had to stop the game.
      </DeadEnd>
    );
  }
  const isUnderWay = game.status === 'STARTED' && !isDropIn;
  const story = play.storyOf?.(history) ?? [];
  return (
    <Page title={title} isDue={awaitsMe(game)} tools={isUnderWay && <GameMenu game={game} />}>
      {isWaiting(game) ? (
        <WaitingRoom game={game} />
      ) : (
        <>
          {game.isSandbox && <SandboxNotice />}
          {game.me?.hasLeft && isUnderWay && <LeftEarly />}
          <play.Screen key={game.me?.seat} {...history} story={story} />
        </>
      )}
      <Narrator game={game} story={story} />
    </Page>
  );
}
