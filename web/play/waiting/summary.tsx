import { modeOf } from '../../modes/registry.ts';
import { formatDuration } from '../../ui/format.ts';
import type { Game } from '../game.ts';
import { SandboxNotice } from '../../hud/sandbox-notice.tsx';

/** What someone should know of a table before sitting down. */
export function Summary({ game }: { game: Game }) {
  const { title, describe } = modeOf(game);
  return (
    <>
      <p>
        <strong>{title}.</strong> {describe?.(game)}{' '}
        {game.turnSeconds !== null && `${formatDuration(game.turnSeconds)} a turn.`}{' '}
        {game.isRated && 'Rated, unless a guest plays.'}
      </p>
      <SandboxNotice game={game} />
    </>
  );
}
