import type { ResultOf } from 'gql.tada';
import { useQuery } from 'urql';
import { counted, listed } from '../frame/words.ts';
import { graphql } from '../server/graphql.ts';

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

export function unlocksInWords(unlocks: readonly Unlock[]): string {
  if (unlocks.length === Object.keys(NAMES).length) return 'everything';
  return unlocks.length === 0 ? 'nothing yet' : listed(unlocks.map((unlock) => NAMES[unlock]));
}

export const useUnlocks = () => useQuery({ query: MyUnlocks })[0].data?.me;

function outlook({ winsToGo, unlocks }: NonNullable<Earned['nextUnlocks']>): string {
  const wins = winsToGo === 1 ? 'Your next win unlocks' : `${counted(winsToGo, 'more win')} unlock`;
  return `${wins} ${unlocksInWords(unlocks)}.`;
}

export const Progress = ({ earned }: { earned: Earned | null | undefined }) =>
  earned && (
    <p>
      You have unlocked {unlocksInWords(earned.unlocks)}.{' '}
      {earned.nextUnlocks && <strong>{outlook(earned.nextUnlocks)}</strong>}
    </p>
  );
