import { Redirect } from 'wouter';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { NoGame } from '../play/game-page.tsx';
import { useGame } from '../play/use-game.ts';
import { Replay } from './replay.tsx';

export function ReplayPage({ id, move }: { id: string; move: string | undefined }) {
  const { history, mode, screens, error } = useGame(id);
  if (error) return <NoGame error={error} />;
  if (!history || !mode || !screens) return <Loading />;

  const { title } = mode;
  const { Position, logOf, endingOf } = screens;
  if (screens.Replay) {
    if (!history.game.result) return <Redirect href={`/games/${id}`} replace />;
    return (
      <Page title={`${title} replay`}>
        <screens.Replay history={history} at={move} />
      </Page>
    );
  }
  if (!Position || !logOf) {
    return <ErrorPage title="No replay">{title} has no turns, and so no replays.</ErrorPage>;
  }
  const { result } = history.game;
  if (!result || result.reason === 'ABANDONED') return <Redirect href={`/games/${id}`} replace />;
  const moves = logOf(history).filter(({ isNotMove }) => !isNotMove);
  return (
    <Page title={`${title} replay`}>
      <Replay
        history={history}
        moves={moves}
        ending={endingOf?.(history)}
        linkedMove={move}
        Position={Position}
      />
    </Page>
  );
}
