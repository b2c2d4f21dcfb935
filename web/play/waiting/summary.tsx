import { modeOf } from '../../modes/registry.ts';
import { formatDuration } from '../../ui/index.ts';
import type { Game } from '../game.ts';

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

export const SandboxNotice = ({ game }: { game: Game }) =>
  game.isSandbox && (
    <p className="sandbox" role="note">
      <strong>Sandbox.</strong> {modeOf(game).sandboxNote}
    </p>
  );
