/** The hall's only access to the time, so that a test can stand in for it. */
export interface Time {
  now(): number;
  /** Returns the way to cancel the call. */
  after(ms: number, call: () => void): () => void;
}

export const systemTime: Time = {
  now: Date.now,
  after(ms, call) {
    const timer = setTimeout(call, ms);
    return () => {
      clearTimeout(timer);
    };
  },
};
