import { useState } from 'react';
import { Refusal } from '../../page/notices.tsx';
import { nameIn } from '../../play/game.ts';
import { graphql } from '../../server/graphql.ts';
import { inputFor, useAction } from '../../server/use-action.ts';
import { Name } from '../../ui/name.tsx';
import type { Game } from '../battleship/fragments.ts';
import { sidesOf } from '../battleship/sides.ts';

const ResetGame = graphql(`
  mutation ResetGame($input: GameInput!) {
    resetGame(input: $input) {
      __typename
    }
  }
`);

const RULES =
  'The boards are wiped, and both place the same ships again, whole and armed. Points and moves carry over.';

export function LevelTwo({ game }: { game: Game }) {
  const { state, mine, theirs } = sidesOf(game);
  const { send, busy, refusal } = useAction();
  const [isPutOff, setPutOff] = useState(false);
  const isTooLate = state.level > 1 || state.boards.some(({ arsenal }) => arsenal?.movesLeft === 0);
  if (!mine || !theirs || isTooLate || state.phase !== 'FIRING') return null;
  const isOffered = theirs.arsenal?.wantsLevelTwo;
  const hasAsked = mine.arsenal?.wantsLevelTwo;
  const ask = () => void send(ResetGame, { input: inputFor(game) });
  return (
    <section
      className={isOffered && !isPutOff ? 'card level-two offered' : 'card level-two'}
      aria-label="Level 2"
    >
      <p role="status">
        <strong>
          {isOffered ? (
            <>
              <Name>{nameIn(game, theirs.seat)}</Name> offers level 2.
            </>
          ) : (
            'Level 2.'
          )}
        </strong>{' '}
        <span className="quiet">{RULES}</span>
      </p>
      <div className="row">
        <button className="grow" disabled={busy || hasAsked} onClick={ask}>
          {isOffered ? 'Accept level 2' : hasAsked ? 'Offered' : 'Offer level 2'}
        </button>
        {isOffered && !isPutOff && (
          <button
            className="grow"
            onClick={() => {
              setPutOff(true);
            }}
          >
            Not now
          </button>
        )}
      </div>
      <Refusal message={refusal} />
    </section>
  );
}
