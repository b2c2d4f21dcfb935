// `wardroom bot --run`: what the program's author is told, and when the bot gives up on it.
import { inert } from '../../engine/refusal.ts';
import type { GameRemote } from '../../games/game-module.ts';
import { Failure } from '../failure.ts';
import { FLUSH_ADVICE, inSeconds } from '../line-protocol/line-program.ts';
import { inertLines } from '../subprocess.ts';
import type { ApiClient } from './client.ts';
import { ProgramPlayer } from './program-player.ts';

const PATIENCE = { startMs: 15_000, graceMs: 5000 };

/** A turn can last minutes, which is long to wait for the news that a program does not flush. */
const HINT_AFTER_MS = 5000;

/** With no move between them. */
const MOST_FAULTS = 3;

/** `failed` rejects with a Failure once the program is given up on. */
export function runProgram(client: ApiClient, command: string, game: GameRemote | undefined) {
  const warn = (sentence: string) => {
    console.error(`warning: "${inert(command)}" ${sentence}`);
  };
  // One that fails before its first move is given up on at once.
  let faultsLeft = 1;
  let hint: NodeJS.Timeout | undefined;
  let lastLateGame: string | undefined;
  let giveUp: (failure: Failure) => void;
  const failed = new Promise<never>((_, reject) => (giveUp = reject));
  const player: ProgramPlayer = new ProgramPlayer(client, {
    command,
    game,
    patience: PATIENCE,
    onAsked() {
      const silence = `has not answered its first line in ${inSeconds(HINT_AFTER_MS)}`;
      hint ??= setTimeout(warn, HINT_AFTER_MS, `${silence}. ${FLUSH_ADVICE}.`);
    },
    onAttempt({ gameId }, { hasMoved, lateness, refusals }) {
      clearTimeout(hint);
      if (hasMoved) faultsLeft = MOST_FAULTS;
      for (const refusal of new Set(refusals)) warn(`had a move refused: ${refusal}`);
      // In real time it could be late several times a second.
      if (lateness === null || gameId === lastLateGame) return;
      lastLateGame = gameId;
      warn(`${lateness}.`);
    },
    onOutput(_, text) {
      for (const line of inertLines(text)) console.error(line);
    },
    onFault(fault) {
      clearTimeout(hint);
      if (--faultsLeft > 0) {
        console.error(`warning: ${fault.describe(command)}\nIt is started again.`);
        return;
      }
      void player.stop();
      giveUp(new Failure(fault.describe(command)));
    },
  });
  return { player, failed };
}
