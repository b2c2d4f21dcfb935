import type { EventOf } from '../table/game.ts';
import { useBeat } from '../table/use-beat.ts';
import { BoardArt, Landing, Route, Trophy } from './art.tsx';
import { FINISHED, type Piece, SIDE, type State } from './squares.ts';
import { prospect } from './story.tsx';
import { Token } from './token.tsx';

const LIT_MS = 1200;

interface Props {
  state: State;
  lastMove: EventOf<'PieceMoved'> | undefined;
  pointedAt: string | null;
  onPoint: (piece: string | null) => void;
  onPick: (piece: string) => void;
}

function labelOf({ name, step }: Piece, state: State): string {
  const where = step === 0 ? 'in the base' : `on step ${step} of ${FINISHED}`;
  return `${name}, ${where}. ${prospect(state, name) ?? ''}`.trim();
}

export function Board({ state, lastMove, pointedAt, onPoint, onPick }: Props) {
  const { pieces, legalMoves } = state;
  const isLit = useBeat(lastMove?.at, LIT_MS, 1) === 0;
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
          isInPlay={prospect(state, piece.name) !== undefined}
          lastSteps={lastMove ? lastMove.move.toStep - lastMove.move.fromStep : 0}
          onPoint={(isPointedAt) => {
            onPoint(isPointedAt ? piece.name : null);
          }}
          onPick={() => {
            onPick(piece.name);
          }}
        />
      ))}
    </div>
  );
}
