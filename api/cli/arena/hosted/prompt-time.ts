import { SystemTime } from '../../../concurrency/time.ts';

/** The system's time, without the millisecond that a timer of no length takes. */
export class PromptTime extends SystemTime {
  override after(ms: number, call: () => void): () => void {
    if (ms > 0) return super.after(ms, call);
    const immediate = setImmediate(call);
    return () => {
      clearImmediate(immediate);
    };
  }
}
