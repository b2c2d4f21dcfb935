import { Redirect } from 'wouter';
import { DeadEnd, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { NoGame } from '../play/game-page.tsx';
import { modes } from '../modes/registry.ts';
import { useGame } from '../play/use-game.ts';
import { usePlay } from '../modes/use-screens.ts';
import { Replay } from './replay.tsx';

export function ReplayPage({ id, move }: { id: string; move: string | undefined }) {
  const { history, error } = useGame(id);
  const play = usePlay(history?.game.mode);
  if (error) return <NoGame error={error} />;
  if (!history || !play) return <Loading />;

  const { title } = modes[history.game.mode];
  const { Position, storyOf } = play;
  if (!Position || !storyOf) {
    return <DeadEnd title="No replay">{title} has no turns, and so no replays.</DeadEnd>;
  }
  const { result } = history.game;
  if (!result || result.reason === 'ABANDONED') return <Redirect href={`/games/${id}`} replace />;
  const moves = storyOf(history).filter(({ isAside }) => !isAside);
  return (
    <Page title={`${title} replay`}>
      <Replay history={history} moves={moves} linkedMove={move} Position={Position} />
    </Page>
  );
}
