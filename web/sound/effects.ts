import { useOnIncrease } from '../ui/index.ts';
import { audio, hasEffects } from './audio.ts';
import { type Note, pitch, sound } from './voice.ts';

export type Effect = readonly Note[];

export const chimes = (notes: readonly number[], gap: number, length: number, gain = 0.16) =>
  notes.map((note, index): Note => {
    return { wave: 'triangle', hz: pitch(note), after: index * gap, length, gain };
  });

export const KNOCKOUT: Effect = [{ wave: 'square', hz: 620, toHz: 90, length: 0.55, gain: 0.1 }];
export const TRIUMPH = chimes([74, 78, 81], 0.07, 0.5);

export function playEffect(effect: Effect, afterMs = 0): void {
  const context = audio.get();
  if (!context || !hasEffects.get()) return;
  const time = context.currentTime + afterMs / 1000;
  for (const note of effect) sound(context.destination, time, note);
}

/** Plays an effect each time that `value` increases. */
export function useSound(effect: Effect, value: number | boolean, afterMs = 0): void {
  useOnIncrease(value, () => {
    playEffect(effect, afterMs);
  });
}
