import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import { modeOf } from '../../modes/registry.ts';
import type { LegalMove } from '../../play/game.ts';
import { isFocusIdle, Refusal, wasByKeyboard } from '../../ui/index.ts';
import { rowsOf } from './cells.ts';
import type { Update } from './fragments.ts';
import { Grid } from './grid.tsx';
import { Moves } from './moves.tsx';
import { OwnScreen, useOwnScreen } from './own-screen.tsx';
import { Players } from './players.tsx';
import { moveKey } from './words.ts';

interface Props {
  update: Update;
  pending?: LegalMove | null;
  onPlay?: (move: LegalMove) => void;
  /** Shown below the players. */
  children?: ReactNode;
}

const CONTROLS = `[role='grid'] [tabindex='0'], select, button:enabled:not([tabindex='-1'])`;

/** A turn's controls go when it ends, and the focus with them. The next turn takes it again. */
function useFocusOnTurn(isDue: boolean, version: number) {
  const container = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!isDue || !wasByKeyboard() || !isFocusIdle()) return;
    container.current?.querySelector<HTMLElement>(CONTROLS)?.focus({ preventScroll: true });
  }, [isDue, version]);
  return container;
}

/** A key that is held would otherwise play in the next turn too. */
function dropRepeats(event: KeyboardEvent): void {
  if (event.repeat && event.key === 'Enter') event.preventDefault();
}

const ignore = () => undefined;

/** The author's screen, or else the grid, or else the text; and the moves that those leave over. */
export function PlayArea({ update, pending = null, onPlay = ignore, children }: Props) {
  const { game, legalMoves = [] } = update;
  const own = useOwnScreen(game.mode);
  const container = useFocusOnTurn(legalMoves.length > 0 && !own.isLoading, game.version);
  const rows = rowsOf(game.state);
  const onCells = new Set(rows?.flat().map(({ move }) => move && moveKey(move)));
  const spare = own.draw ? [] : legalMoves.filter((move) => !onCells.has(moveKey(move)));
  // Once buttons have been needed their room is kept, so that the grid keeps its size.
  const [hadButtons, setHadButtons] = useState(false);
  if (own.isLoading) return null;
  if (spare.length > 0 && !hadButtons) setHadButtons(true);
  const terms = modeOf(game).describe?.(game);

  return (
    <>
      {own.failure !== undefined && (
        <Refusal
          message={`This game’s own screen failed, so here is a plain one. ${own.failure}`}
        />
      )}
      <div className="play-area plugin" ref={container} onKeyDown={dropRepeats}>
        <div className={hadButtons ? 'plugin-turn with-buttons' : 'plugin-turn'}>
          {own.draw ? (
            <OwnScreen
              key={own.url}
              update={update}
              draw={own.draw}
              onPlay={onPlay}
              onFail={own.fail}
            />
          ) : rows ? (
            <Grid update={update} rows={rows} pending={pending} onPlay={onPlay} />
          ) : (
            <pre className="card plugin-text" role="region" aria-label="Position" tabIndex={0}>
              {game.state.text}
            </pre>
          )}
          {spare.length > 0 && <Moves moves={spare} pending={pending} onPlay={onPlay} />}
        </div>
        <div className="column plugin-side">
          <section className="card">
            <Players game={game} />
            {terms && <p className="quiet">{terms}</p>}
          </section>
          {children}
        </div>
      </div>
    </>
  );
}
