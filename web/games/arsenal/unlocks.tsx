import type { ResultOf } from 'gql.tada';
import { useState } from 'react';
import { useQuery } from 'urql';
import { graphql } from '../../server/index.ts';
import { formatList, plural, useOnIncrease } from '../../ui/index.ts';
import type { Game } from '../battleship/fragments.ts';

const MyUnlocks = graphql(`
  query MyUnlocks {
    me {
      unlocks
      nextUnlocks {
        winsToGo
        unlocks
      }
    }
  }
`);

type Earned = NonNullable<ResultOf<typeof MyUnlocks>['me']>;
type Unlock = Earned['unlocks'][number];

const NAMES: Readonly<Record<Unlock, string>> = {
  ATOMIC: 'the atomic weapon',
  MAP_12: 'the 12×12 map',
  L_SHIP: 'the L ship',
  MAP_15: 'the 15×15 map',
  T_SHIP: 'the T ship',
};

function listUnlocks(unlocks: readonly Unlock[]): string {
  if (unlocks.length === Object.keys(NAMES).length) return 'everything';
  return unlocks.length === 0 ? 'nothing yet' : formatList(unlocks.map((unlock) => NAMES[unlock]));
}

export function describe(game: Game): string {
  const { size, arsenal } = game.state;
  return `${size}×${size}. Unlocked at this table, by its host’s wins: ${listUnlocks(arsenal?.unlocks ?? [])}.`;
}

export const useUnlocks = () => useQuery({ query: MyUnlocks })[0].data?.me;

/** The viewer's unlocks, and a sentence for what the end of this game added to them. */
export function useUnlocksAt(game: Game) {
  const [{ data }, refresh] = useQuery({ query: MyUnlocks });
  useOnIncrease(game.result !== null, refresh);
  const earned = data?.me;
  const [before, setBefore] = useState<Earned | null>(null);
  if (earned && !before) setBefore(earned);
  const gained = earned?.unlocks.filter((unlock) => before?.unlocks.includes(unlock) === false);
  const gain = gained?.length
    ? `This win unlocked ${listUnlocks(gained)}, at tables and rematches that you open.`
    : null;
  return { earned, gain };
}

export function TableUnlocks({ game, earned }: { game: Game; earned: Earned | null | undefined }) {
  const here = game.state.arsenal?.unlocks ?? [];
  const lacking = earned?.unlocks.filter((unlock) => !here.includes(unlock)) ?? [];
  return (
    <section className="card" aria-label="Unlocks">
      <p className="quiet">{describe(game)}</p>
      {game.me && !game.result && lacking.length > 0 && (
        <p>
          A table has the unlocks of whoever opened it, so you play without {listUnlocks(lacking)}{' '}
          here.
        </p>
      )}
      <Progress earned={earned} />
    </section>
  );
}

function nextUnlock({ winsToGo, unlocks }: NonNullable<Earned['nextUnlocks']>): string {
  const wins = winsToGo === 1 ? 'Your next win unlocks' : `${plural(winsToGo, 'more win')} unlock`;
  return `${wins} ${listUnlocks(unlocks)}.`;
}

export const Progress = ({ earned }: { earned: Earned | null | undefined }) =>
  earned && (
    <p>
      You have unlocked {listUnlocks(earned.unlocks)}.{' '}
      {earned.nextUnlocks && <strong>{nextUnlock(earned.nextUnlocks)}</strong>}
    </p>
  );

export const UnlocksCard = () => (
  <section className="card" aria-label="Unlocks">
    <h2>Unlocks in Arsenal</h2>
    <UnlockList />
  </section>
);

function UnlockList() {
  const earned = useUnlocks();
  if (!earned) return null;
  return (
    <>
      <ul className="unlocks">
        {Object.entries(NAMES).map(([unlock, name]) => {
          const isEarned = earned.unlocks.includes(unlock as Unlock);
          return (
            <li key={unlock} className={isEarned ? 'earned' : 'quiet'}>
              <span>{name}</span> <span>{isEarned ? '✓ Unlocked' : 'Locked'}</span>
            </li>
          );
        })}
      </ul>
      {earned.nextUnlocks && <p>{nextUnlock(earned.nextUnlocks)}</p>}
    </>
  );
}
