import { audio, hasEffects } from './audio.ts';
import { type Note, pitch, sound } from './voice.ts';

const chimes = (notes: readonly number[], gap: number, length: number, gain = 0.16) =>
  notes.map((note, index): Note => {
    return { wave: 'triangle', hz: pitch(note), after: index * gap, length, gain };
  });

const BLAST: readonly Note[] = [
  { wave: 'noise', hz: 1400, toHz: 90, length: 1.1, gain: 0.55 },
  { wave: 'sine', hz: 130, toHz: 38, length: 0.7, gain: 0.35 },
];

const EFFECTS = {
  turn: chimes([81, 86], 0.09, 0.45, 0.08),
  won: chimes([62, 66, 69, 74, 78, 81], 0.11, 1.1),
  lost: chimes([69, 65, 62, 57], 0.22, 1.1),

  berth: [
    { wave: 'sine', hz: 220, toHz: 110, length: 0.18, gain: 0.3 },
    { wave: 'noise', hz: 900, toHz: 400, length: 0.25, gain: 0.15 },
  ],
  launch: [
    { wave: 'noise', hz: 500, toHz: 2600, attack: 0.2, length: 0.6, gain: 0.2 },
    { wave: 'sine', hz: 1500, toHz: 620, attack: 0.25, length: 0.6, gain: 0.04 },
  ],
  splash: [
    { wave: 'sine', hz: 180, toHz: 520, length: 0.14, gain: 0.2 },
    { wave: 'noise', hz: 3200, toHz: 700, attack: 0.04, length: 0.8, gain: 0.35 },
  ],
  blast: BLAST,
  sinking: [
    ...BLAST,
    { wave: 'sawtooth', hz: 92, toHz: 41, after: 0.2, attack: 0.3, length: 2, gain: 0.08 },
    ...[310, 420, 260, 370, 230].map((hz, index): Note => {
      return { wave: 'sine', hz, toHz: hz * 2, after: 0.7 + index * 0.17, length: 0.12, gain: 0.1 };
    }),
  ],

  die: [0, 0.07, 0.16, 0.27, 0.4].map((after): Note => {
    return { wave: 'noise', hz: 2300 - after * 2200, after, length: 0.07, gain: 0.6 - after };
  }),
  step: [{ wave: 'triangle', hz: 540, toHz: 380, length: 0.09, gain: 0.18 }],
  knockOut: [{ wave: 'square', hz: 620, toHz: 90, length: 0.55, gain: 0.1 }],
  triumph: chimes([74, 78, 81], 0.07, 0.5),

  claim: chimes([69, 76], 0.05, 0.25, 0.11),
  power: [{ wave: 'triangle', hz: 330, toHz: 1320, attack: 0.1, length: 0.45, gain: 0.16 }],
} satisfies Record<string, readonly Note[]>;

export type Effect = keyof typeof EFFECTS;

export function playEffect(name: Effect, afterMs = 0): void {
  const context = audio.get();
  if (!context || !hasEffects.get()) return;
  const time = context.currentTime + afterMs / 1000;
  for (const note of EFFECTS[name]) sound(context.destination, time, note);
}
