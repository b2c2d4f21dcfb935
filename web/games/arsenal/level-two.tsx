import { Countdown } from '../../hud/index.ts';
import { graphql, inputFor, useAction } from '../../server/index.ts';
import { Dialog, Refusal, useFlag } from '../../ui/index.ts';
import { type Game, sidesOf } from '../battleship/fragments.ts';

const ResetGame = graphql(`
  mutation ResetGame($input: GameInput!) {
    resetGame(input: $input) {
      __typename
    }
  }
`);

const CancelReset = graphql(`
  mutation CancelReset($input: GameInput!) {
    cancelReset(input: $input) {
      __typename
    }
  }
`);

const RULES =
  'The boards are wiped, and both place the same ships again, whole and armed. Points and moves carry over.';

/** Null unless the viewer can still go to level 2. */
function offersIn(game: Game) {
  const { state, mine, theirs } = sidesOf(game);
  const isTooLate = state.level > 1 || state.boards.some(({ arsenal }) => arsenal?.movesLeft === 0);
  if (!mine || !theirs || isTooLate || state.phase !== 'FIRING') return null;
  return {
    hasAsked: mine.arsenal?.wantsLevelTwo,
    isOffered: theirs.arsenal?.wantsLevelTwo,
  };
}

/** A house bot agrees at once, so an offer is asked about as an acceptance is. */
function Question({ game, onClose }: { game: Game; onClose: () => void }) {
  const { send, busy, refusal } = useAction();
  const isOffered = offersIn(game)?.isOffered;
  const sending = (mutation: typeof ResetGame | typeof CancelReset) => () => {
    void send<unknown, ReturnType<typeof inputFor>>(mutation, inputFor(game)).then((answer) => {
      if (answer) onClose();
    });
  };
  return (
    <Dialog title={isOffered ? 'Accept level 2?' : 'Offer level 2?'} onClose={onClose}>
      <p className="runs-on">
        The clock runs on. <Countdown deadline={game.deadline} />
      </p>
      <p className="quiet">{RULES}</p>
      <Refusal message={refusal} />
      <div className="row">
        <button
          className="grow"
          disabled={busy}
          onClick={isOffered ? sending(CancelReset) : onClose}
        >
          {isOffered ? 'Decline' : 'Cancel'}
        </button>
        <button className="danger grow" disabled={busy} onClick={sending(ResetGame)}>
          {isOffered ? 'Accept' : 'Offer it'}
        </button>
      </div>
    </Dialog>
  );
}

/** The opponent's offer, on the edge of the banner. */
export function LevelTwoOffer({ game }: { game: Game }) {
  const [isAsking, ask, close] = useFlag();
  if (!offersIn(game)?.isOffered) return null;
  return (
    <>
      <button className="level-two-offer" aria-haspopup="dialog" onClick={ask}>
        Level 2 is offered
      </button>
      {isAsking && <Question game={game} onClose={close} />}
    </>
  );
}

export function LevelTwo({ game }: { game: Game }) {
  const { send, busy, refusal } = useAction();
  const [isAsking, ask, close] = useFlag();
  const offers = offersIn(game);
  if (!offers) return null;
  return (
    <section className="card" aria-label="Level 2">
      <p>
        <strong>Level 2.</strong> <span className="quiet">{RULES}</span>
      </p>
      {offers.hasAsked ? (
        <button disabled={busy} onClick={() => void send(CancelReset, inputFor(game))}>
          Withdraw the offer
        </button>
      ) : (
        <button aria-haspopup="dialog" onClick={ask}>
          {offers.isOffered ? 'Answer the offer' : 'Offer level 2'}
        </button>
      )}
      <Refusal message={refusal} />
      {isAsking && <Question game={game} onClose={close} />}
    </section>
  );
}
