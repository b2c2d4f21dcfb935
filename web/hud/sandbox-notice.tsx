import { modeOf } from '../modes/registry.ts';
import type { Game } from '../play/game.ts';

export const SandboxNotice = ({ game }: { game: Game }) =>
  game.isSandbox && (
    <p className="sandbox" role="note">
      <strong>Sandbox.</strong> {modeOf(game).sandboxNote}
    </p>
  );
