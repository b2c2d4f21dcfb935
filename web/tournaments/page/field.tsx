import { useState } from 'react';
import { useQuery } from 'urql';
import { AccountName } from '../../account/account-name.tsx';
import { type Account, graphql, useAction } from '../../server/index.ts';
import { plural, Refusal, useFlag, useOnIncrease } from '../../ui/index.ts';
import { Confirmation } from '../confirmation.tsx';
import { Withdraw } from '../operations.ts';
import { Standings } from '../standings.tsx';
import { type Entrant, type Format, hasStarted, isOver, type Tournament } from '../tournament.ts';
import { useRefresh } from '../use-refresh.ts';

const Presence = graphql(`
  query EntrantsOnline($id: ID!) {
    tournament(id: $id) {
      standings {
        account {
          id
          isOnline
        }
      }
    }
  }
`);

const ROWS_AT_FIRST = 64;

const BY_POINTS =
  'A win is 1 point and a draw ½. Ties go by SB: the points of those one has beaten.';

const RANKED_BY: Readonly<Record<Format, string>> = {
  ROUND_ROBIN: BY_POINTS,
  SWISS: BY_POINTS,
  KNOCKOUT: 'Ranked by the round reached.',
  LADDER: 'Ranked by strength.',
};

/** Lets the host see who would forfeit if the tournament started now. */
function useOfflineIds({ id, entrantCount }: Tournament, isWanted: boolean) {
  const [{ data }, refresh] = useQuery({ query: Presence, variables: { id }, pause: !isWanted });
  useRefresh(refresh, isWanted);
  useOnIncrease(isWanted ? entrantCount : 0, refresh);
  const accounts = data?.tournament?.standings.map(({ account }) => account) ?? [];
  return accounts.filter(({ isOnline }) => isWanted && !isOnline).map((each) => each.id);
}

interface Props {
  tournament: Tournament;
  ownIds: readonly string[];
  isHost: boolean;
}

/** The entrants, and once they have started their standings. */
export function Field({ tournament, ownIds, isHost }: Props) {
  const { id: tournamentId, standings, status, format } = tournament;
  const { send, refusal } = useAction();
  const [removing, setRemoving] = useState<Account | null>(null);
  const [showsAll, showAll] = useFlag();
  const offlineIds = useOfflineIds(tournament, isHost && status === 'OPEN');
  const isOwn = ({ account }: Entrant) => ownIds.includes(account.id);
  const rows = standings.filter((each, index) => showsAll || index < ROWS_AT_FIRST || isOwn(each));
  const mayRemove = isHost && !isOver(tournament);

  const removeButton = (entrant: Entrant) =>
    !entrant.hasWithdrawn &&
    !isOwn(entrant) && (
      <button
        className="remove"
        title="Remove"
        aria-label={`Remove ${entrant.account.username}`}
        onClick={() => {
          setRemoving(entrant.account);
        }}
      >
        ×
      </button>
    );

  return (
    <section className="card field-of-entrants">
      <h2>{hasStarted(tournament) ? 'Standings' : plural(standings.length, 'entrant')}</h2>
      <Refusal message={refusal} />
      {standings.length === 0 ? (
        <p className="quiet">Nobody has entered{isOver(tournament) ? '' : ' yet'}.</p>
      ) : hasStarted(tournament) ? (
        <>
          <Standings
            tournament={tournament}
            rows={rows}
            ownIds={ownIds}
            actionFor={mayRemove ? removeButton : undefined}
          />
          <small className="quiet">
            {RANKED_BY[format]} Strength is in Elo against the field’s mean, with its 95% interval.
          </small>
        </>
      ) : (
        <ul className="entrants" aria-label="Entrants">
          {rows.map((entrant) => (
            <li key={entrant.account.id} aria-current={isOwn(entrant)}>
              <AccountName account={entrant.account} />
              {offlineIds.includes(entrant.account.id) && <small className="away">offline</small>}
              {mayRemove && removeButton(entrant)}
            </li>
          ))}
        </ul>
      )}
      {rows.length < standings.length && (
        <button onClick={showAll}>Show all {standings.length}</button>
      )}
      {removing && (
        <Confirmation
          title="Remove this entrant?"
          deed="Remove"
          onConfirm={() => send(Withdraw, { tournamentId, accountId: removing.id })}
          onClose={() => {
            setRemoving(null);
          }}
        >
          <bdi>{removing.username}</bdi> cannot enter again.{' '}
          {status === 'RUNNING' && 'Their results stand, and the games still due are forfeited.'}
        </Confirmation>
      )}
    </section>
  );
}
