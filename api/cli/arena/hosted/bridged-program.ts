import type { GameModule } from '../../../games/game-module.ts';
import { apiAddress } from '../../api-address.ts';
import { ApiClient } from '../../bot/client.ts';
import { ProgramPlayer } from '../../bot/program-player.ts';
import { turnsFor } from '../../bot/turn-player.ts';
import { ProgramFault } from '../../subprocess.ts';
import type { Terms } from '../terms.ts';
import type { Scorecard } from '../scorecard.ts';
import type { HostedProgram } from './hosted-program.ts';

/** A `stdio:` program in a series that needs a server. It plays there as under `wardroom bot --run`. */
export class BridgedProgram implements HostedProgram {
  fault: ProgramFault | null = null;
  readonly ready = Promise.resolve();
  readonly #client: ApiClient;
  readonly #player: ProgramPlayer;
  #isStopped = false;

  constructor(
    command: string,
    { url, token }: { readonly url: string; readonly token: string },
    { mode, terms }: { readonly mode: GameModule; readonly terms: Terms },
    scorecardOf: (gameId: string) => Scorecard | undefined,
    private readonly onFault: (fault: ProgramFault) => void,
  ) {
    const turnMs = terms.turnSeconds * 1000;
    this.#client = new ApiClient(apiAddress(url), token);
    this.#player = new ProgramPlayer(this.#client, {
      command,
      game: mode,
      patience: { startMs: terms.connectSeconds * 1000, graceMs: turnMs },
      longestTurnMs: turnMs,
      onAttempt({ gameId, seat }, attempt, program) {
        scorecardOf(gameId)?.countAttempt(seat, attempt, () => program.lastOutput);
      },
      onOutput({ gameId, seat, at }, text) {
        if (terms.exports) scorecardOf(gameId)?.keepOutput(seat, at, text);
      },
      onFault: this.#fail,
    });
    this.#answerTurns().catch(this.#fail);
  }

  gameEnded(gameId: string): void {
    this.#player.forget(gameId);
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    await Promise.all([this.#player.stop(), this.#client.close()]);
  }

  async #answerTurns(): Promise<void> {
    for await (const turn of turnsFor(this.#client, this.#player)) {
      this.#player.answer(turn).catch(this.#fail);
    }
  }

  readonly #fail = (error: unknown) => {
    if (this.fault || this.#isStopped) return;
    const problem = `could not play (${(error as Error).message})`;
    this.fault = error instanceof ProgramFault ? error : new ProgramFault(problem, []);
    this.onFault(this.fault);
    void this.stop();
  };
}
