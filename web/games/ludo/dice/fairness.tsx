import { useState } from 'react';
import { plural, Refusal } from '../../../ui/index.ts';
import type { Update } from '../fragments.ts';
import { findMismatch } from './dice-check.ts';

export function Fairness({ game: { fairness }, events }: Update) {
  // The hash that this page saw first, so that the server cannot swap it along with the seed.
  const [commitment] = useState(fairness.commitment);
  const [verdict, setVerdict] = useState<{ mismatch: string | null } | null>(null);
  const { seed } = fairness;
  const rolls = events.flatMap((event) => (event.__typename === 'DiceRolled' ? [event.value] : []));
  return (
    <section className="card fairness" aria-label="Fair dice">
      <h2>Fair dice</h2>
      <p className="quiet">
        Every roll follows from a seed that was fixed before the game.{' '}
        {seed === null && 'It shows at the end, and must then match this hash.'}
      </p>
      <dl>
        {seed !== null && (
          <>
            <dt>Seed</dt>
            <dd>{seed}</dd>
          </>
        )}
        <dt>Hash</dt>
        <dd>{commitment}</dd>
      </dl>
      {seed !== null && (
        <button
          onClick={() => {
            setVerdict({ mismatch: findMismatch(seed, commitment, rolls) });
          }}
        >
          Check the dice
        </button>
      )}
      <Refusal message={verdict?.mismatch ?? null} />
      {verdict?.mismatch === null && (
        <p role="status">
          <strong>The dice were fair.</strong> This browser has checked the hash, and{' '}
          {plural(rolls.length, 'roll')} against the seed.
        </p>
      )}
    </section>
  );
}
