import type { Effect } from '../../sound/effects.ts';
import type { Note } from '../../sound/voice.ts';

export const BLAST: Effect = [
  { wave: 'noise', hz: 1400, toHz: 90, length: 1.1, gain: 0.55 },
  { wave: 'sine', hz: 130, toHz: 38, length: 0.7, gain: 0.35 },
];

export const BERTH: Effect = [
  { wave: 'sine', hz: 220, toHz: 110, length: 0.18, gain: 0.3 },
  { wave: 'noise', hz: 900, toHz: 400, length: 0.25, gain: 0.15 },
];

export const LAUNCH: Effect = [
  { wave: 'noise', hz: 500, toHz: 2600, attack: 0.2, length: 0.6, gain: 0.2 },
  { wave: 'sine', hz: 1500, toHz: 620, attack: 0.25, length: 0.6, gain: 0.04 },
];

export const SPLASH: Effect = [
  { wave: 'sine', hz: 180, toHz: 520, length: 0.14, gain: 0.2 },
  { wave: 'noise', hz: 3200, toHz: 700, attack: 0.04, length: 0.8, gain: 0.35 },
];

export const SINKING: Effect = [
  ...BLAST,
  { wave: 'sawtooth', hz: 92, toHz: 41, after: 0.2, attack: 0.3, length: 2, gain: 0.08 },
  ...[310, 420, 260, 370, 230].map((hz, index): Note => {
    return { wave: 'sine', hz, toHz: hz * 2, after: 0.7 + index * 0.17, length: 0.12, gain: 0.1 };
  }),
];
