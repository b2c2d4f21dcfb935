import type { Frame } from '../../../engine/real-time.ts';
import type { Game } from '../../../engine/table/game.ts';
import type { Core } from '../../core.ts';
import type { Round } from '../round.ts';
import { channelsOf, type FrameMessage, type Interest, type Lives } from './remote-calls.ts';

/** Interest is renewed every second, so this outlasts a few lost messages. */
const LEASE_MS = 4000;

/** Shows a round that runs here to other nodes, for as long as they have viewers of it. */
export class Broadcast {
  #followedUntil = 0;
  #framesUntil = 0;
  #isSendingFrames = false;

  constructor(
    private readonly core: Core,
    private readonly round: Round,
    private readonly id: string,
  ) {}

  get isFollowed(): boolean {
    return this.core.time.uptime() < this.#followedUntil;
  }

  serve(game: Game, { wantsFrames, wantsKeyframe }: Interest): void {
    this.#followedUntil = this.core.time.uptime() + LEASE_MS;
    this.round.keepAlive();
    this.sendLives(game);
    if (!wantsFrames) return;
    this.#framesUntil = this.#followedUntil;
    if (!this.#isSendingFrames) {
      this.#sendFrames().catch((fault: unknown) => {
        this.core.report(fault, this.id);
      });
    } else if (wantsKeyframe) {
      this.#send(this.round.keyframe(), true);
    }
  }

  sendLives({ players }: Game): void {
    if (!this.isFollowed) return;
    const lives: Lives = players.flatMap(({ seat }) => {
      const tick = this.round.bornAt(seat);
      return tick === null ? [] : [[seat, tick] as const];
    });
    void this.core.cluster.bus.publish(channelsOf(this.id).lives, lives);
  }

  async #sendFrames(): Promise<void> {
    let last: number | undefined;
    this.#isSendingFrames = true;
    try {
      for await (const frame of this.round.watch()) {
        if (this.core.time.uptime() >= this.#framesUntil) break;
        this.#send(frame, last !== frame.number - 1);
        last = frame.number;
      }
    } finally {
      this.#isSendingFrames = false;
    }
  }

  #send(frame: Frame, isKeyframe: boolean): void {
    const message: FrameMessage = { frame, isKeyframe };
    void this.core.cluster.bus.publish(channelsOf(this.id).frames, message);
  }
}
