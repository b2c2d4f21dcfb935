import { useStepsSince } from '../../../play/use-steps-since.ts';
import { KNOCKOUT, playEffect, TRIUMPH } from '../../../sound/effects.ts';
import { range, useOnIncrease } from '../../../ui/index.ts';
import type { State, Update } from '../fragments.ts';
import { previewOf } from '../log.tsx';
import { STEP } from '../sounds.ts';
import { BoardArt, Landing, Route, Trophy } from './art.tsx';
import { FINISHED, type Move, type Piece, SIDE } from './squares.ts';
import { MS_A_STEP, stepsOf, Token } from './token.tsx';

const LIT_MS = 1200;

/** Without the handlers, the board is read-only. */
interface Props extends Pick<Update, 'events'> {
  state: State;
  pointedAt?: string | null;
  onPoint?: (piece: string | null) => void;
  onPick?: (piece: string) => void;
}

function playSounds(move: Move): void {
  const steps = stepsOf(move);
  for (const step of range(steps)) playEffect(STEP, (step + 1) * MS_A_STEP);
  if (move.captures !== null) playEffect(KNOCKOUT, steps * MS_A_STEP);
  else if (move.toStep === FINISHED) playEffect(TRIUMPH, steps * MS_A_STEP);
}

function labelOf({ name, step }: Piece, state: State): string {
  const where = step === 0 ? 'in the base' : `on step ${step} of ${FINISHED}`;
  return `${name}, ${where}. ${previewOf(state, name) ?? ''}`.trim();
}

export function Board({ state, events, pointedAt, onPoint, onPick }: Props) {
  const { pieces, legalMoves } = state;
  const lastMove = events.findLast((event) => event.__typename === 'PieceMoved');
  useOnIncrease(lastMove?.version ?? 0, () => {
    if (lastMove) playSounds(lastMove.move);
  });
  const isLit = useStepsSince(lastMove?.at, LIT_MS, 1) === 0;
  const preview = legalMoves.find(({ piece }) => piece === pointedAt);
  return (
    <div className="ludo-board" role="group" aria-label="Board">
      <svg className="ludo-art" viewBox={`${-SIDE / 2} ${-SIDE / 2} ${SIDE} ${SIDE}`} aria-hidden>
        <BoardArt seats={pieces.map(({ seat }) => seat)} />
        {pieces.map(({ name, step }) => step === FINISHED && <Trophy key={name} piece={name} />)}
        {isLit && lastMove && (
          <Route key={lastMove.version} move={lastMove.move} className="walked" />
        )}
        {preview ? (
          <Route move={preview} className="preview" />
        ) : (
          legalMoves.map((move) => <Landing key={move.piece} move={move} />)
        )}
      </svg>
      {pieces.map((piece) => (
        <Token
          key={piece.name}
          piece={piece}
          label={labelOf(piece, state)}
          isMovable={legalMoves.some((move) => move.piece === piece.name)}
          isInPlay={previewOf(state, piece.name) !== undefined}
          lastMove={lastMove?.move}
          onPoint={onPoint}
          onPick={onPick}
        />
      ))}
    </div>
  );
}
