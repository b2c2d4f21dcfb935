import { Redirect } from 'wouter';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { NoGame } from '../play/game-page.tsx';
import { modes } from '../modes/registry.ts';
import { useGame } from '../play/use-game.ts';
import { useScreens } from '../modes/use-screens.ts';
import { Replay } from './replay.tsx';

export function ReplayPage({ id, move }: { id: string; move: string | undefined }) {
  const { history, error } = useGame(id);
  const screens = useScreens(history?.game.mode);
  if (error) return <NoGame error={error} />;
  if (!history || !screens) return <Loading />;

  const { title } = modes[history.game.mode];
  const { Position, logOf } = screens;
  if (!Position || !logOf) {
    return <ErrorPage title="No replay">{title} has no turns, and so no replays.</ErrorPage>;
  }
  const { result } = history.game;
  if (!result || result.reason === 'ABANDONED') return <Redirect href={`/games/${id}`} replace />;
  const moves = logOf(history).filter(({ isNotMove }) => !isNotMove);
  return (
    <Page title={`${title} replay`}>
      <Replay history={history} moves={moves} linkedMove={move} Position={Position} />
    </Page>
  );
}
