import { spanInWords } from '../../ui/format.ts';
import type { Game } from '../game.ts';
import { modes } from '../../modes/registry.ts';
import { SandboxNotice } from '../hud/sandbox-notice.tsx';

/** What someone should know of a table before sitting down. */
export function TableTerms({ game }: { game: Game }) {
  const { title, describe } = modes[game.mode];
  return (
    <>
      <p>
        <strong>{title}.</strong> {describe?.(game)}{' '}
        {game.turnSeconds !== null && `${spanInWords(game.turnSeconds)} a turn.`}{' '}
        {game.isRated && 'Rated, unless a guest plays.'}
      </p>
      {game.isSandbox && <SandboxNotice />}
    </>
  );
}
