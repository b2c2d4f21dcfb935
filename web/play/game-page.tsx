import { useEffect } from 'react';
import type { CombinedError } from 'urql';
import { Link } from 'wouter';
import { Announcer, GameMenu, OfflinePlayers } from '../hud/index.ts';
import { openGameId } from '../inbox/inbox.ts';
import type { Mode, Screens } from '../modes/mode.ts';
import { ErrorPage, Loading } from '../page/notices.tsx';
import { Page } from '../page/page.tsx';
import { codeOf, messageOf } from '../server/index.ts';
import { TournamentBanner } from '../tournaments/index.ts';
import { useScrollToTop } from '../ui/index.ts';
import { isWaiting, type Update } from './game.ts';
import './landscape.css';
import { useOfflinePlayers } from './offline-seats.ts';
import './play.css';
import { promptOf } from './prompt.ts';
import { useGame } from './use-game.ts';
import { usePlayAreaTop } from './use-play-area-top.ts';
import { ClosedTable } from './waiting/closed-table.tsx';
import { SandboxNotice } from './waiting/summary.tsx';
import { WaitingRoom } from './waiting/waiting-room.tsx';

export const NoGame = ({ error }: { error: CombinedError }) =>
  codeOf(error) === 'NOT_FOUND' ? (
    <ErrorPage title="No such game">The link is wrong, or the game is private.</ErrorPage>
  ) : (
    <ErrorPage title={`This game cannot be shown${codeOf(error) === 'UNAVAILABLE' ? ' now' : ''}`}>
      {messageOf(error)}
    </ErrorPage>
  );

function LeftEarly() {
  useScrollToTop();
  return (
    <p className="card left-early" role="status">
      You are out of this game, and the others play on.{' '}
      <Link href="/" className="button">
        Menu
      </Link>
    </p>
  );
}

export function GamePage({ id }: { id: string }) {
  const { history, mode, screens, error } = useGame(id);
  useEffect(() => {
    openGameId.set(id);
    return () => {
      openGameId.set(null);
    };
  }, [id]);
  if (error) return <NoGame error={error} />;
  if (!history || !mode || !screens) return <Loading />;
  if (history.game.result?.reason === 'ABANDONED' && !mode.isDropIn) {
    return <ClosedTable game={history.game} />;
  }
  return <Table history={history} mode={mode} screens={screens} />;
}

function Table({ history, mode, screens }: { history: Update; mode: Mode; screens: Screens }) {
  const { game } = history;
  const offlinePlayers = useOfflinePlayers(game);
  const isPlaying = game.status === 'STARTED';
  const isUnderWay = isPlaying && !mode.isDropIn;
  const log = screens.logOf?.(history) ?? [];
  usePlayAreaTop();
  return (
    <Page
      title={mode.title}
      isDue={!!promptOf(game)}
      isPlaying={isPlaying}
      tools={isUnderWay && <GameMenu game={game} />}
    >
      {game.tournamentRound !== null && <TournamentBanner game={game} />}
      <OfflinePlayers value={offlinePlayers}>
        {isWaiting(game) ? (
          <WaitingRoom game={game} />
        ) : (
          <>
            <SandboxNotice game={game} />
            {!game.me && isUnderWay && (
              <p className="watching-note" role="status">
                All seats are taken, so you only watch.
              </p>
            )}
            {game.me?.hasLeft && isUnderWay && <LeftEarly />}
            <screens.Screen key={game.me?.seat} {...history} log={log} />
          </>
        )}
      </OfflinePlayers>
      <Announcer game={game} log={log} />
    </Page>
  );
}
