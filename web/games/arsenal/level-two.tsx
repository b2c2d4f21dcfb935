import { nameIn } from '../../play/game.ts';
import { graphql, inputFor, useAction } from '../../server/index.ts';
import { Name, Refusal, useFlag } from '../../ui/index.ts';
import { type Game, sidesOf } from '../battleship/fragments.ts';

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
  const [isPutOff, putOff] = useFlag();
  const isTooLate = state.level > 1 || state.boards.some(({ arsenal }) => arsenal?.movesLeft === 0);
  if (!mine || !theirs || isTooLate || state.phase !== 'FIRING') return null;
  const isOffered = theirs.arsenal?.wantsLevelTwo;
  const hasAsked = mine.arsenal?.wantsLevelTwo;
  const ask = () => void send(ResetGame, inputFor(game));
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
          <button className="grow" onClick={putOff}>
            Not now
          </button>
        )}
      </div>
      <Refusal message={refusal} />
    </section>
  );
}
