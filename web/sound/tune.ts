import { type Note, pitch } from './voice.ts';

// A slow air in D minor, in six-eight time. Pitches are MIDI note numbers.

const EIGHTH = 0.27;
export const BAR_SECONDS = 6 * EIGHTH;

const CHORDS = {
  Dm: [50, 57, 62, 65],
  C: [48, 55, 60, 64],
  Bb: [46, 53, 58, 62],
  F: [53, 57, 60, 65],
  Gm: [43, 55, 58, 62],
  A: [45, 52, 57, 61],
  Am: [45, 52, 57, 60],
} as const;

/** A chord, and the melody's six eighths, in which 0 holds the note before. */
const BARS: readonly (readonly [keyof typeof CHORDS, ...number[]])[] = [
  ['Dm', 69, 0, 74, 77, 0, 76],
  ['Dm', 74, 0, 0, 69, 0, 0],
  ['C', 67, 0, 72, 76, 0, 74],
  ['C', 72, 0, 0, 0, 0, 0],
  ['Bb', 65, 0, 70, 74, 0, 77],
  ['F', 77, 0, 76, 72, 0, 69],
  ['Gm', 70, 0, 74, 72, 0, 70],
  ['A', 69, 0, 0, 0, 0, 0],
  ['F', 72, 0, 77, 81, 0, 79],
  ['C', 79, 0, 0, 76, 0, 72],
  ['Dm', 74, 0, 77, 81, 0, 77],
  ['Am', 76, 0, 0, 0, 0, 0],
  ['Bb', 77, 0, 74, 70, 0, 74],
  ['C', 76, 0, 72, 67, 0, 72],
  ['Dm', 74, 0, 0, 0, 0, 0],
  ['Dm', 0, 0, 0, 0, 0, 0],
];

const ARPEGGIO = [0, 1, 2, 3, 2, 1];

/** The tune goes round for ever. Every second time, the melody rests. */
export function notesOfBar(number: number): Note[] {
  const [name, ...melody] = BARS[number % BARS.length] ?? ['Dm'];
  const chord = CHORDS[name];
  const isResting = Math.floor(number / BARS.length) % 2 === 1;
  const arpeggio = ARPEGGIO.map((voice, eighth): Note => {
    const hz = pitch(chord[voice] ?? chord[0]);
    return { wave: 'triangle', hz, after: eighth * EIGHTH, length: 1.3, gain: 0.03 };
  });
  const lead = melody.flatMap((note, eighth): Note[] => {
    if (note === 0 || isResting) return [];
    const after = eighth * EIGHTH;
    return [{ wave: 'sine', hz: pitch(note), after, attack: 0.04, length: 2, gain: 0.045 }];
  });
  const wave: Note = { wave: 'noise', hz: 380, toHz: 900, attack: 2.2, length: 7, gain: 0.025 };
  return [...arpeggio, ...lead, ...(number % 4 === 0 ? [wave] : [])];
}
