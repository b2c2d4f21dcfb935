import type { ResultOf } from 'gql.tada';
import { Link } from 'wouter';
import { graphql } from '../../server/index.ts';
import { Name } from '../../ui/index.ts';
import type { Pairing, Tournament } from '../tournament.ts';
import { formatPoints } from '../words.ts';

export const ResultFields = graphql(`
  fragment PairingResultFields on PairingResult {
    gameId
    firstId
    outcome
  }
`);

type Result = ResultOf<typeof ResultFields>;

/** Seat 1's points and seat 2's. */
const SCORES: Readonly<Record<Result['outcome'], readonly string[]>> = {
  FIRST_WON: ['1', '0'],
  SECOND_WON: ['0', '1'],
  DRAWN: ['½', '½'],
  FIRST_FORFEITED: ['0', '1'],
  SECOND_FORFEITED: ['1', '0'],
  BOTH_FORFEITED: ['0', '0'],
};

interface Props {
  tournament: Tournament;
  pairing: Pairing & { results?: readonly Result[] };
  nameOf: (id: string) => string;
  note: string | false;
  isOwn?: boolean;
}

export function PairingItem({ tournament, pairing, nameOf, note, isOwn }: Props) {
  const { firstId, secondId, firstPoints, secondPoints, winnerId, gameId, results = [] } = pairing;
  const hasScore = (firstPoints + secondPoints > 0 && secondId !== null) || results.length > 0;
  const nameAt = (id: string) => (
    <span className={id === winnerId ? 'one-line through' : 'one-line'}>
      <Name>{nameOf(id)}</Name>
    </span>
  );

  function gameAt(result: Result, index: number) {
    // The seats swap after each game, and the names above do not.
    const bySeat = SCORES[result.outcome];
    const score = (result.firstId === firstId ? bySeat : bySeat.toReversed()).join('–');
    const text = result.outcome.endsWith('FORFEITED') ? `${score} by forfeit` : score;
    if (result.gameId === null)
      return (
        <span key={index} className="quiet">
          {text}
        </span>
      );
    return (
      <Link key={index} href={`/games/${result.gameId}/replay`}>
        Replay {text}
      </Link>
    );
  }

  return (
    <li className="pairing" aria-current={isOwn}>
      {nameAt(firstId)}{' '}
      {hasScore ? (
        <strong>
          {formatPoints(firstPoints)}–{formatPoints(secondPoints)}
        </strong>
      ) : (
        <span className="quiet">vs</span>
      )}{' '}
      {secondId === null ? <span className="quiet">Bye</span> : nameAt(secondId)}
      <small>
        {note && <span className="quiet">{note}</span>}
        {results.map(gameAt)}
        {gameId !== null && tournament.status === 'RUNNING' && (
          <Link href={`/games/${gameId}`} className="deed due">
            Watch
          </Link>
        )}
      </small>
    </li>
  );
}
