import { useEffect, useRef, useState } from 'react';
import { Banner, by, earlyEnding, Log, Outcome } from '../../hud/index.ts';
import type { PositionProps, ScreenProps, Screens } from '../../modes/mode.ts';
import { isMyTurn, nameIn } from '../../play/game.ts';
import { inputForTurn, useTurnAction } from '../../play/use-turn-action.ts';
import { graphql } from '../../server/index.ts';
import { isFocusIdle, Name, Refusal, useKey } from '../../ui/index.ts';
import { Board } from './board/board.tsx';
import { Die } from './dice/die.tsx';
import { Fairness } from './dice/fairness.tsx';
import type { Game, Update } from './fragments.ts';
import { Badge, colorName, logOf, previewOf } from './log.tsx';
import { Players } from './players.tsx';
import { describe } from './settings.tsx';

const RollDice = graphql(`
  mutation RollDice($input: GameInput!) {
    rollDice(input: $input) {
      __typename
    }
  }
`);

const MovePiece = graphql(`
  mutation MovePiece($input: MoveInput!) {
    move(input: $input) {
      __typename
    }
  }
`);

function headline(game: Game, dice: number | null) {
  if (isMyTurn(game)) return dice === null ? 'Your turn: roll' : `You rolled a ${dice}`;
  const seat = game.playerTurn?.seat ?? 0;
  return (
    <>
      <Badge seat={seat} /> <Name>{nameIn(game, seat)}</Name>’s turn
    </>
  );
}

function endingOf({ game }: Update) {
  const winner = game.result?.winner;
  if (!winner || game.result?.reason !== 'PLAYED_OUT') return earlyEnding(game);
  return (
    <>
      <Badge seat={winner.seat} /> {by(game, winner.seat, 'brought all four pieces home.')}
    </>
  );
}

/** Takes the focus from the die to a piece and back, unless the player has taken it elsewhere. */
function useFocusOn(selector: string | null) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const isAtPlay = isFocusIdle() || document.activeElement?.matches('.token, .die');
    if (selector === null || !isAtPlay) return;
    container.current?.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }, [selector]);
  return container;
}

function Screen({ game, events, log }: ScreenProps<Update>) {
  const { state } = game;
  const { send, refusal } = useTurnAction(game);
  const [pointedAt, setPointedAt] = useState<string | null>(null);
  const isDue = isMyTurn(game);
  const canRoll = isDue && state.dice === null;
  const container = useFocusOn(isDue ? (canRoll ? '.die' : '.movable') : null);

  function roll() {
    if (canRoll) void send(RollDice, inputForTurn(game));
  }
  function pick(piece: string) {
    const isLegal = state.legalMoves.some((move) => move.piece === piece);
    setPointedAt(isLegal ? null : piece);
    if (isLegal) void send(MovePiece, inputForTurn(game, { piece }));
  }
  useKey('r1234', (key) => {
    if (key === 'r') roll();
    else if (game.me) pick(colorName(game.me.seat).charAt(0) + key);
  });

  const rolls = events.filter((event) => event.__typename === 'DiceRolled');
  const advice = (pointedAt && previewOf(state, pointedAt)) ?? 'Pick one of the marked pieces.';
  const myRoll = rolls.findLast(({ seat }) => seat === game.me?.seat);
  return (
    <>
      {game.result ? (
        <Outcome game={game} ending={endingOf({ game, events })} />
      ) : (
        <Banner
          headline={headline(game, state.dice)}
          detail={
            isDue && !canRoll ? advice : (log.at(-1)?.text ?? 'Race all four pieces to your star.')
          }
          isDue={isDue}
          isSpoken={isDue && !canRoll}
          deadline={game.deadline}
        />
      )}
      <Refusal message={refusal} />
      <div className="play-area ludo" ref={container}>
        <Board
          state={state}
          events={events}
          pointedAt={pointedAt}
          onPoint={setPointedAt}
          onPick={pick}
        />
        <div className="column ludo-side">
          <section className="card ludo-turn">
            <Die events={events} onRoll={canRoll ? roll : undefined} />
            <Players game={game} />
            {myRoll?.noMoveBecause && !game.result && !game.me?.hasLeft && (
              <p>
                <strong>Your {myRoll.value} gave no move.</strong> {myRoll.noMoveBecause}
              </p>
            )}
            <p className="quiet">{describe(game)}</p>
          </section>
          <Fairness game={game} events={events} />
          <Log title="Rolls and moves" entries={log} />
        </div>
      </div>
    </>
  );
}

function Position({ game, events }: PositionProps<Update>) {
  const state = { ...game.state, legalMoves: [], hindrances: [] };
  return (
    <div className="play-area ludo">
      <Board state={state} events={events} />
      <section className="card ludo-turn">
        <Die events={events} />
        <Players game={game} />
        <p className="quiet">{describe(game)}</p>
      </section>
    </div>
  );
}

export const screens: Screens<Update> = { Screen, logOf, Position, endingOf };
