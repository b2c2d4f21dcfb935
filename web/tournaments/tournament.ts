import type { ResultOf } from 'gql.tada';
import { type Account, AccountFields, graphql } from '../server/index.ts';
import { useLive } from '../server/use-live.ts';

export const SummaryFields = graphql(
  `
    fragment TournamentSummary on Tournament {
      id
      name
      mode
      format
      status
      isPrivate
      gamesPerPairing
      turnSeconds
      startsAt
      endsAt
      round
      entrantCount
      host {
        ...AccountFields
      }
    }
  `,
  [AccountFields],
);

export const PairingFields = graphql(`
  fragment PairingFields on Pairing {
    round
    position
    firstId
    secondId
    firstPoints
    secondPoints
    isOver
    winnerId
    gameId
  }
`);

// Nothing here depends on the viewer, so the server works each update out once for a whole room.
const TournamentUpdated = graphql(
  `
    subscription TournamentUpdated($id: ID!, $withTables: Boolean!) {
      tournamentUpdated(id: $id) {
        ...TournamentSummary
        version
        rounds
        gameSettings
        standings {
          account {
            ...AccountFields
          }
          rank
          seed
          points
          wins
          draws
          losses
          forfeits
          sonnebornBerger
          hasWithdrawn
          strength {
            elo
            low
            high
          }
        }
        currentPairings {
          ...PairingFields
        }
        crossTable @include(if: $withTables)
        bracket @include(if: $withTables) {
          round
          position
          upperId
          lowerId
          winnerId
          isReady
          pairing {
            ...PairingFields
          }
        }
        games(order: ENDED, first: 4) @skip(if: $withTables) {
          edges {
            node {
              id
            }
          }
        }
      }
    }
  `,
  [SummaryFields, AccountFields, PairingFields],
);

export type Summary = ResultOf<typeof SummaryFields>;
export type Pairing = ResultOf<typeof PairingFields>;
export type Tournament = ResultOf<typeof TournamentUpdated>['tournamentUpdated'];
export type Entrant = Tournament['standings'][number];
export type Format = Summary['format'];

/** The page gets the cross-table and the bracket, and the projector the games that ended last. */
export function useTournament(id: string, shownOn: 'page' | 'projector') {
  const { data, error } = useLive(TournamentUpdated, { id, withTables: shownOn === 'page' });
  return { tournament: data?.tournamentUpdated, error };
}

export const isOver = ({ status }: Summary) => status === 'FINISHED' || status === 'CANCELLED';

export const hasStarted = ({ status, round }: Summary) => status === 'RUNNING' || round > 0;

export function takesEntrants(tournament: Summary & { rounds: number | null }): boolean {
  const { status, format, round, rounds } = tournament;
  if (status !== 'RUNNING') return status === 'OPEN';
  return format === 'LADDER' || (format === 'SWISS' && round < (rounds ?? 0));
}

/** Gives a function from an entrant's id to their name. */
export function namesIn({ standings }: Tournament) {
  const accounts = new Map<string, Account>(standings.map(({ account }) => [account.id, account]));
  return (id: string) => accounts.get(id)?.username ?? '…';
}
