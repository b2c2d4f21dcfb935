import { Name, range } from '../../ui/index.ts';
import { namesIn, type Tournament } from '../tournament.ts';
import { formatPoints, roundName } from '../words.ts';
import type { TableProps } from './cross-table.tsx';

type Slot = NonNullable<Tournament['bracket']>[number];

export function Bracket({ tournament, ownIds, onPick }: TableProps) {
  const { bracket = [], standings } = tournament;
  const nameOf = namesIn(tournament);
  const seeds = new Map(standings.map(({ account, seed }) => [account.id, seed]));
  const rounds = bracket.at(-1)?.round ?? 0;

  function side({ pairing, winnerId, isReady }: Slot, id: string | null) {
    if (id === null)
      return (
        <span className="contender quiet">
          <small /> {isReady ? 'Bye' : '…'}
        </span>
      );
    const points =
      pairing?.secondId && (id === pairing.firstId ? pairing.firstPoints : pairing.secondPoints);
    const fate = id === winnerId ? 'through' : pairing?.isOver ? 'quiet' : '';
    return (
      <span className={`contender ${fate}`} aria-current={ownIds.includes(id)}>
        <small className="quiet">{seeds.get(id)}</small> <Name>{nameOf(id)}</Name>{' '}
        {typeof points === 'number' && <span>{formatPoints(points)}</span>}
      </span>
    );
  }

  function match(slot: Slot) {
    const { upperId, lowerId, pairing } = slot;
    const sides = (
      <>
        {side(slot, upperId)} {side(slot, lowerId)}
      </>
    );
    if (!pairing || upperId === null || lowerId === null)
      return <div className="match">{sides}</div>;
    return (
      <button
        className={pairing.isOver ? 'match' : 'match under-way'}
        onClick={() => {
          onPick([upperId, lowerId]);
        }}
      >
        {sides}
      </button>
    );
  }

  return (
    <section className="card">
      <h2>Bracket</h2>
      <div className="scrolls bracket" role="group" aria-label="Bracket" tabIndex={0}>
        {range(rounds).map((index) => {
          const title = roundName('KNOCKOUT', index + 1, rounds);
          return (
            <div key={index}>
              <h3 className="quiet">{title}</h3>
              <ol aria-label={title}>
                {bracket
                  .filter(({ round }) => round === index + 1)
                  .map((slot) => (
                    <li key={slot.position}>{match(slot)}</li>
                  ))}
              </ol>
            </div>
          );
        })}
      </div>
      <small className="quiet">The small numbers are seeds. Pick a pairing for its games.</small>
    </section>
  );
}
