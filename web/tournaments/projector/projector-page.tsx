import { useEffect } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { Loading } from '../../page/notices.tsx';
import { Switches } from '../../page/switches.tsx';
import { Name } from '../../ui/index.ts';
import { NoTournament } from '../no-tournament.tsx';
import { CodeOf } from '../operations.ts';
import { tournamentPath } from '../paths.ts';
import { Podium } from '../podium.tsx';
import { takesEntrants, type Tournament, useTournament } from '../tournament.ts';
import { kindOf, progressOf, spacedCode } from '../words.ts';
import { Board } from './board.tsx';
import { Lobby } from './lobby.tsx';
import { PagedStandings } from './paged-standings.tsx';
import './projector.css';
import { useBoards } from './use-boards.ts';
import { usePaced } from './use-paced.ts';
import { useWakeLock } from './use-wake-lock.ts';

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

function Stage({
  tournament,
  boards,
  report,
}: ReturnType<typeof useBoards> & { tournament: Tournament }) {
  if (tournament.status === 'CANCELLED')
    return <p className="notice quiet">This tournament was cancelled.</p>;
  if (boards.length === 0) return <p className="notice quiet">Waiting for the next game.</p>;
  return (
    <div className={`projected-boards count-${boards.length}`}>
      {boards.map(({ gameId }) => (
        <Board
          key={gameId}
          gameId={gameId}
          onStatus={(status) => {
            report({ gameId, status });
          }}
        />
      ))}
    </div>
  );
}

function Projector({ latest }: { latest: Tournament }) {
  const tournament = usePaced(latest);
  const { id, name, status } = tournament;
  const { boards, report } = useBoards(tournament);
  const [{ data }] = useQuery({ query: CodeOf, variables: { id } });
  const code = data?.tournament?.code ?? null;
  const isPlayingBack = status === 'FINISHED' && boards.some((board) => board.status !== 'done');
  useWakeLock();
  useEffect(() => {
    document.title = `${name} · Projector · Wardroom`;
  }, [name]);

  return (
    <main className="projector">
      <header>
        <img src="/icon.svg" alt="" />
        <h1 className="one-line">
          <Name>{name}</Name>
        </h1>
        <p className="one-line quiet">
          <Name>{kindOf(tournament)}</Name>
        </p>
        <div className="projector-tools">
          <Switches />
          {document.fullscreenEnabled && <button onClick={toggleFullScreen}>Full screen</button>}
          <Link href={tournamentPath(tournament)} className="button">
            Back
          </Link>
        </div>
        {status === 'RUNNING' && code !== null && takesEntrants(latest) && (
          <p>
            Code <strong>{spacedCode(code)}</strong>
          </p>
        )}
        <p className="progress" role="status">
          {isPlayingBack ? 'The last games' : progressOf(tournament)}
        </p>
      </header>
      {status === 'OPEN' ? (
        <Lobby tournament={tournament} code={code} />
      ) : (
        <div className="contest">
          <PagedStandings tournament={tournament} />
          {status === 'FINISHED' && !isPlayingBack ? (
            <section className="hero finale">
              <h2>Final standings</h2>
              <Podium tournament={tournament} />
            </section>
          ) : (
            <Stage tournament={tournament} boards={boards} report={report} />
          )}
        </div>
      )}
    </main>
  );
}

export function ProjectorPage({ id }: { id: string }) {
  const { tournament, error } = useTournament(id, 'projector');
  if (error) return <NoTournament error={error} />;
  return tournament ? <Projector latest={tournament} /> : <Loading />;
}
