import type { Effect } from '../../sound/effects.ts';
import type { Note } from '../../sound/voice.ts';

export const DIE: Effect = [0, 0.07, 0.16, 0.27, 0.4].map((after): Note => {
  return { wave: 'noise', hz: 2300 - after * 2200, after, length: 0.07, gain: 0.6 - after };
});

export const STEP: Effect = [{ wave: 'triangle', hz: 540, toHz: 380, length: 0.09, gain: 0.18 }];
