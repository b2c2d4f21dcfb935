import { useQuery } from 'urql';
import { Link } from 'wouter';
import { ExportButtons } from '../../lists/export-buttons.tsx';
import { Loading } from '../../page/notices.tsx';
import { Page } from '../../page/page.tsx';
import { CopyButton, useHistoryValue } from '../../ui/index.ts';
import { Entries, useOwnAccounts } from '../entries.tsx';
import { NoTournament } from '../no-tournament.tsx';
import { CodeOf } from '../operations.ts';
import { entryLink, tournamentPath } from '../paths.ts';
import { Podium } from '../podium.tsx';
import {
  hasStarted,
  isOver,
  takesEntrants,
  type Tournament,
  useTournament,
} from '../tournament.ts';
import { progressOf, spacedCode, termsOf } from '../words.ts';
import { Bracket } from './bracket.tsx';
import { CrossTable } from './cross-table.tsx';
import { Field } from './field.tsx';
import { GameSettings } from './game-settings.tsx';
import { HostControls } from './host-controls.tsx';
import { AllPairings, CurrentPairings, PairingsDialog } from './pairings.tsx';
import './page.css';

function Share({ tournament, code }: { tournament: Tournament; code: string | null }) {
  const link = entryLink(tournament, code);
  return (
    <section className="card" aria-label="Invite">
      <h2>Invite</h2>
      <div className="invitation">
        {code !== null && (
          <>
            <p className="code">{spacedCode(code)}</p>
            <CopyButton label="Copy code" text={code} />
          </>
        )}
        <input aria-label="Link to enter" value={link} readOnly />
        <CopyButton label="Copy link" text={link} />
      </div>
    </section>
  );
}

function Details({ tournament }: { tournament: Tournament }) {
  const { id, name, host, standings, format, status } = tournament;
  const { me, bots } = useOwnAccounts();
  const [{ data }, refreshCode] = useQuery({ query: CodeOf, variables: { id } });
  const [pickedIds, pick] = useHistoryValue<string[] | null>('picked', null);
  const ownIds = [...(me ? [me] : []), ...bots].map((own) => own.id);
  const enteredIds = standings
    .filter((each) => !each.hasWithdrawn)
    .map(({ account }) => account.id);
  const isHost = me?.id === host.id;
  const isOpen = takesEntrants(tournament);
  const isPlaying = !isOver(tournament) && ownIds.some((own) => enteredIds.includes(own));
  const hasGames = hasStarted(tournament);
  const tables = { tournament, ownIds, onPick: pick };

  return (
    <Page title={name}>
      <header className="column hero tournament-head">
        <div className="about">
          <h2 aria-live="polite">{progressOf(tournament)}</h2>
          <h1>
            <bdi>{name}</bdi>
          </h1>
          <p className="quiet">
            {termsOf(tournament)} · hosted by <bdi>{host.username}</bdi>
          </p>
          <GameSettings settings={tournament.gameSettings} />
        </div>
        <div className="column ways">
          {isHost && !isOver(tournament) && <HostControls tournament={tournament} />}
          <Link href={`${tournamentPath(tournament)}/projector`} className="button">
            Projector view
          </Link>
        </div>
      </header>
      <div className="column tournament">
        {(isOpen || isPlaying) && (
          <div className="tournament-ways">
            <section className="card" aria-label="Take part">
              <h2>Take part</h2>
              <Entries tournament={tournament} enteredIds={enteredIds} onChange={refreshCode} />
            </section>
            {isOpen && <Share tournament={tournament} code={data?.tournament?.code ?? null} />}
          </div>
        )}
        {status === 'FINISHED' && <Podium tournament={tournament} />}
        <Field tournament={tournament} ownIds={ownIds} isHost={isHost} />
        {status === 'RUNNING' && <CurrentPairings tournament={tournament} ownIds={ownIds} />}
        {hasGames && (
          <>
            {format === 'KNOCKOUT' ? <Bracket {...tables} /> : <CrossTable {...tables} />}
            <AllPairings tournament={tournament}>
              <ExportButtons title={name} filter={{ tournament: id }} />
            </AllPairings>
          </>
        )}
      </div>
      {pickedIds && (
        <PairingsDialog
          tournament={tournament}
          accountIds={pickedIds}
          onClose={() => {
            pick(null);
          }}
        />
      )}
    </Page>
  );
}

export function TournamentPage({ id }: { id: string }) {
  const { tournament, error } = useTournament(id, 'page');
  if (error) return <NoTournament error={error} />;
  return tournament ? <Details tournament={tournament} /> : <Loading />;
}
