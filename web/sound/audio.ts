import { Remembered } from '../server/remembered.ts';
import { Watched } from '../server/watched.ts';

export const hasMusic = new Remembered('wardroom.music', true);
export const hasEffects = new Remembered('wardroom.effects', true);

/** Null until a click finds one of the two switches on. */
export const audio = new Watched<AudioContext | null>(null);

// On the way up, so that a first click that switches the music off is never heard.
addEventListener('click', () => {
  const context = audio.get();
  if (context?.state === 'suspended') void context.resume();
  if (context || !('AudioContext' in window)) return;
  if (hasMusic.get() || hasEffects.get()) audio.set(new AudioContext());
});
