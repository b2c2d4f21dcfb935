import type { ReactNode } from 'react';
import { useQuery } from 'urql';
import { graphql, messageOf } from '../../server/index.ts';
import {
  Dialog,
  range,
  Refusal,
  Select,
  useHistoryValue,
  useOnIncrease,
  useShowMore,
} from '../../ui/index.ts';
import { isOver, namesIn, type Pairing, PairingFields, type Tournament } from '../tournament.ts';
import { useRefresh } from '../use-refresh.ts';
import { roundName } from '../words.ts';
import { PairingItem, ResultFields } from './pairing-item.tsx';

const PAGE = 32;
const CURRENT_AT_FIRST = 12;

const Pairings = graphql(
  `
    query Pairings($id: ID!, $round: Int, $accountIds: [ID!], $skip: Int!, $first: Int!) {
      tournament(id: $id) {
        version
        pairings(round: $round, accountIds: $accountIds, skip: $skip, first: $first) {
          ...PairingFields
          results {
            ...PairingResultFields
          }
        }
      }
    }
  `,
  [PairingFields, ResultFields],
);

interface Props {
  tournament: Tournament;
  filter: { round?: number; accountIds?: string[] };
  skip?: number;
}

/** One page of pairings, and on request the next. */
function Items({ tournament, filter, skip = 0 }: Props) {
  // One more than is shown tells whether there is a next page.
  const variables = { id: tournament.id, ...filter, skip, first: PAGE + 1 };
  const [{ data, error }, refresh] = useQuery({ query: Pairings, variables });
  const [wantsMore, showMore] = useShowMore(`pairings ${filter.accountIds?.join() ?? ''} ${skip}`);
  useRefresh(refresh, tournament.version > (data?.tournament?.version ?? 0));
  useOnIncrease(isOver(tournament), refresh);
  const pairings = data?.tournament?.pairings;
  if (!pairings)
    return (
      error && (
        <li>
          <Refusal message={messageOf(error)} />
        </li>
      )
    );
  const nameOf = namesIn(tournament);
  const namesRound = filter.round === undefined && tournament.format !== 'LADDER';
  return (
    <>
      {pairings.length === 0 && <li className="quiet">No pairing has been made yet.</li>}
      {pairings.slice(0, PAGE).map((pairing) => (
        <PairingItem
          key={`${pairing.round} ${pairing.position}`}
          tournament={tournament}
          pairing={pairing}
          nameOf={nameOf}
          note={namesRound && roundName(tournament.format, pairing.round, tournament.rounds)}
        />
      ))}
      {wantsMore && <Items tournament={tournament} filter={filter} skip={skip + PAGE} />}
      {!wantsMore && pairings.length > PAGE && (
        <li className="row more-pairings">
          <button className="grow" onClick={showMore}>
            More pairings
          </button>
        </li>
      )}
    </>
  );
}

export function AllPairings({
  tournament,
  children,
}: {
  tournament: Tournament;
  children: ReactNode;
}) {
  const { format, round: current, rounds } = tournament;
  const [chosen, choose] = useHistoryValue<number | null>('round', null);
  // Only a round robin's rounds are all paired at the start, and a ladder's are too many to list.
  const listed = format === 'LADDER' ? 0 : format === 'SWISS' ? current : (rounds ?? 0);
  const round = listed > 0 ? (chosen ?? current) : undefined;
  return (
    <section className="card all-pairings" aria-label="Games">
      <h2>Games</h2>
      {round !== undefined && (
        <Select
          label="Round"
          options={range(listed).map((index) => roundName(format, index + 1, rounds))}
          index={round - 1}
          onChange={(index) => {
            choose(index + 1);
          }}
        />
      )}
      <ul className="pairings">
        <Items tournament={tournament} filter={{ round }} />
      </ul>
      {children}
    </section>
  );
}

export function CurrentPairings({
  tournament,
  ownIds,
}: {
  tournament: Tournament;
  ownIds: readonly string[];
}) {
  const [showsAll, showAll] = useShowMore('current pairings');
  const nameOf = namesIn(tournament);
  const isOwn = ({ firstId, secondId }: Pairing) =>
    ownIds.some((id) => id === firstId || id === secondId);
  const pairings = tournament.currentPairings.toSorted(
    (a, b) => Number(isOwn(b)) - Number(isOwn(a)),
  );
  const shown = showsAll ? pairings : pairings.slice(0, CURRENT_AT_FIRST);
  return (
    <section className="card" aria-label="Being played">
      <h2>Being played</h2>
      <ul className="pairings">
        {pairings.length === 0 && (
          <li className="quiet">Waiting for entrants who are online and free.</li>
        )}
        {shown.map((pairing) => (
          <PairingItem
            key={pairing.firstId}
            tournament={tournament}
            pairing={pairing}
            nameOf={nameOf}
            note={pairing.gameId === null && 'Waiting for an entrant who is offline'}
            isOwn={isOwn(pairing)}
          />
        ))}
      </ul>
      {shown.length < pairings.length && (
        <button onClick={showAll}>Show all {pairings.length}</button>
      )}
    </section>
  );
}

interface DialogProps {
  tournament: Tournament;
  accountIds: string[];
  onClose: () => void;
}

export const PairingsDialog = ({ tournament, accountIds, onClose }: DialogProps) => (
  <Dialog title="Games" onClose={onClose}>
    <ul className="pairings">
      <Items tournament={tournament} filter={{ accountIds }} />
    </ul>
    <button onClick={onClose}>Close</button>
  </Dialog>
);
