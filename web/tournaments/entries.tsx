import { useState } from 'react';
import { useQuery } from 'urql';
import { Link } from 'wouter';
import { NameField, useGuestAction } from '../account/guest.tsx';
import { type Account, account, AccountFields, graphql } from '../server/index.ts';
import { useObservable } from '../state.ts';
import { Name, Refusal } from '../ui/index.ts';
import { Confirmation } from './confirmation.tsx';
import { JoinTournament, Withdraw } from './operations.ts';
import { type Summary, takesEntrants } from './tournament.ts';
import { useRefresh } from './use-refresh.ts';

const OwnBots = graphql(
  `
    query BotsToEnter {
      me {
        bots {
          ...AccountFields
          isOnline
        }
      }
    }
  `,
  [AccountFields],
);

/** The viewer's account and their bots'. */
export function useOwnAccounts(isRefreshed = false) {
  const me = useObservable(account);
  const [{ data }, refresh] = useQuery({ query: OwnBots, pause: !me });
  useRefresh(refresh, isRefreshed && !!me);
  return { me, bots: (me && data?.me?.bots) ?? [] };
}

interface Props {
  tournament: Summary & { rounds: number | null };
  /** Needed for a private tournament that the viewer has no part in yet. */
  code?: string;
  /** Those who are in it and have not withdrawn. */
  enteredIds: readonly string[];
  onChange: () => void;
}

/** A row for the viewer and for each of their bots, to enter or withdraw it. */
export function Entries({ tournament, code, enteredIds, onChange }: Props) {
  const { me, bots } = useOwnAccounts(true);
  const { send, busy, refusal } = useGuestAction();
  const [leaving, setLeaving] = useState<Account | null>(null);
  const [tournamentId, isOpen] = [tournament.id, takesEntrants(tournament)];

  async function enter(bot?: string) {
    const input = { ...(code === undefined ? { tournamentId } : { code }), bot };
    if (await send(JoinTournament, { input })) onChange();
  }
  async function withdraw({ id: accountId }: Account) {
    if (await send(Withdraw, { tournamentId, accountId })) onChange();
  }

  function rowOf(own: Account, note: string) {
    const isEntered = enteredIds.includes(own.id);
    const label = isEntered ? 'Withdraw' : 'Enter';
    function toggle() {
      if (!isEntered) void enter(own === me ? undefined : own.username);
      else if (tournament.status === 'OPEN') void withdraw(own);
      else setLeaving(own);
    }
    return (
      (isEntered || isOpen) && (
        <li key={own.id}>
          <span>
            <strong className="one-line">
              <Name>{own.username}</Name>
            </strong>
            <small className="quiet">{isEntered ? `${note}, entered` : note}</small>
          </span>
          <button
            className={isEntered ? '' : 'primary'}
            aria-label={`${label} ${own.username}`}
            onClick={toggle}
          >
            {label}
          </button>
        </li>
      )
    );
  }

  return (
    <>
      {me === null && (
        <>
          <NameField onEnter={() => enter()} />
          <button className="primary" disabled={busy} onClick={() => void enter()}>
            Enter
          </button>
        </>
      )}
      {me && (
        <ul className="own-entries">
          {rowOf(me, 'You')}
          {bots.map((bot) => rowOf(bot, `Your bot, ${bot.isOnline ? 'online' : 'offline'}`))}
        </ul>
      )}
      <Refusal message={refusal} />
      <small className="quiet">
        {me &&
          enteredIds.includes(me.id) &&
          'Keep a page open: it takes you to each of your games. '}
        {bots.some(({ id, isOnline }) => !isOnline && enteredIds.includes(id)) &&
          'A bot that stays offline forfeits its games, so start its program. '}
        {isOpen && bots.length === 0 && (
          <>
            To enter a program, <Link href="/bots">make a bot</Link> and come back.
          </>
        )}
      </small>
      {leaving && (
        <Confirmation
          title="Withdraw?"
          deed="Withdraw"
          onConfirm={() => withdraw(leaving)}
          onClose={() => {
            setLeaving(null);
          }}
        >
          The results of <bdi>{leaving.username}</bdi> stand, and the games that are still due are
          forfeited.
        </Confirmation>
      )}
    </>
  );
}
