import { DeadEnd, Loading } from '../frame/notices.tsx';
import { codeOf, sentenceOf } from '../server/use-action.ts';
import { isWaiting } from './game.ts';
import { LeaveButton } from './leave-button.tsx';
import { LeftEarly } from './left-early.tsx';
import { modes } from './modes.ts';
import { SandboxNotice } from './sandbox-notice.tsx';
import './table.css';
import { useGame } from './use-game.ts';
import { WaitingRoom } from './waiting-room.tsx';

export function GamePage({ id }: { id: string }) {
  const { history, error } = useGame(id);
  if (error) {
    return codeOf(error) === 'NOT_FOUND' ? (
      <DeadEnd title="No such game">The link is wrong, or the game is private.</DeadEnd>
    ) : (
      <DeadEnd title="This game cannot be shown">{sentenceOf(error)}</DeadEnd>
    );
  }
  if (!history) return <Loading />;

  const { game, events } = history;
  if (isWaiting(game)) return <WaitingRoom game={game} />;
  const { Screen, isDropIn } = modes[game.mode];
  if (isDropIn) return <Screen game={game} events={events} />;
  if (game.result?.reason === 'ABANDONED') {
    return <DeadEnd title="This table is closed">Its host left, or nobody came in time.</DeadEnd>;
  }
  return (
    <>
      {game.isSandbox && <SandboxNotice />}
      {game.me?.hasLeft && !game.result && <LeftEarly />}
      <Screen game={game} events={events} />
      {game.me?.hasLeft === false && !game.result && <LeaveButton game={game} />}
    </>
  );
}
