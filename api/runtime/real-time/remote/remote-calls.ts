import { randomUUID } from 'node:crypto';
import { StoreFailure } from '../../../../db/errors.ts';
import type { Frame } from '../../../engine/real-time.ts';
import { type ErrorCode, Refusal } from '../../../engine/refusal.ts';
import type { Update } from '../../../engine/table/view.ts';
import type { Seat, Tagged } from '../../../engine/vocabulary.ts';
import type { Core } from '../../core.ts';
import type { GameCall } from '../../game-call.ts';

const ANSWER_MS = 2000;

/** What only a round's own node can do, since it takes the world. */
export type RemoteCall =
  | { readonly type: 'act'; readonly accountId: string; readonly action: Tagged }
  | { readonly type: 'leave'; readonly accountId: string; readonly call: GameCall }
  | { readonly type: 'keyframe' };

interface Results {
  readonly act: number | null;
  readonly leave: Update;
  readonly keyframe: Frame;
}

export interface CallMessage {
  readonly call: RemoteCall;
  readonly replyTo: string;
  readonly number: number;
}

/** Says that a node has viewers of a round. It lapses unless it is said again. */
export interface Interest {
  readonly wantsFrames: boolean;
  readonly wantsKeyframe: boolean;
}

/** For each seat that has a life, the tick in which that began. */
export type Lives = readonly (readonly [Seat, number])[];

export interface FrameMessage {
  readonly frame: Frame;
  readonly isKeyframe: boolean;
}

export const channelsOf = (id: string) => ({
  calls: `calls:${id}`,
  interest: `interest:${id}`,
  lives: `lives:${id}`,
  frames: `frames:${id}`,
});

interface Reply {
  readonly number: number;
  readonly result?: unknown;
  readonly refusal?: { code: ErrorCode; message: string; details: Refusal['details'] };
}

export const outOfReach = () =>
  new Refusal(
    'UNAVAILABLE',
    'The node that runs this round is out of reach; try again in a moment.',
  );

function refusalFor(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  if (error instanceof StoreFailure) return outOfReach();
  return new Refusal('INTERNAL', 'Something went wrong in the server; its log has the details.');
}

/** Carries calls to a round's node, and their answers back. */
export class RemoteCalls {
  readonly #replyTo = `replies:${randomUUID()}`;
  readonly #waiting = new Map<number, (reply: Reply | null) => void>();
  #count = 0;

  constructor(private readonly core: Core) {}

  listen(): Promise<void> {
    return this.core.cluster.bus.listen(this.#replyTo, (reply: Reply) => {
      this.#waiting.get(reply.number)?.(reply);
    });
  }

  /** Null if no node took the message, so that the call was surely not done. */
  async send<E extends RemoteCall>(
    id: string,
    call: E,
  ): Promise<{ result: Results[E['type']] } | null> {
    const {
      cluster: { bus },
      time,
    } = this.core;
    const number = ++this.#count;
    const replied = new Promise<Reply | null>((resolve) => this.#waiting.set(number, resolve));
    const cancel = time.after(ANSWER_MS, () => this.#waiting.get(number)?.(null));
    try {
      const message: CallMessage = { call, replyTo: this.#replyTo, number };
      if (!(await bus.publish(channelsOf(id).calls, message))) return null;
      const reply = await replied;
      if (!reply) throw outOfReach();
      const { refusal, result } = reply;
      if (refusal) throw new Refusal(refusal.code, refusal.message, refusal.details);
      return { result: result as Results[E['type']] };
    } finally {
      cancel();
      this.#waiting.delete(number);
    }
  }

  answer(id: string, { replyTo, number }: CallMessage, work: () => Promise<unknown>): void {
    const reply = (parts: Omit<Reply, 'number'>) =>
      void this.core.cluster.bus.publish(replyTo, { number, ...parts });
    void this.core.jobs.run(id, async () => {
      try {
        reply({ result: await work() });
      } catch (error) {
        const { code, message, details } = refusalFor(error);
        reply({ refusal: { code, message, details } });
        if (!(error instanceof Refusal)) throw error;
      }
    });
  }
}
