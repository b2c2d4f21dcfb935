import { Observable, Persisted } from '../state.ts';

export const hasMusic = new Persisted('wardroom.music', true);
export const hasEffects = new Persisted('wardroom.effects', true);

/** Null until the first click with music or effects on: browsers allow no sound before one. */
export const audio = new Observable<AudioContext | null>(null);

/** After a screen lock or a call, Safari's state is `interrupted` and not `suspended`. */
function resume() {
  const context = audio.get();
  // Safari refuses while the interruption lasts, and the next click tries again.
  if (context && context.state !== 'running') void context.resume().catch(() => undefined);
}

document.addEventListener('visibilitychange', () => {
  if (!document.hidden) resume();
});

// Runs as the click bubbles, so a first click that switches the music off makes no sound.
addEventListener('click', () => {
  resume();
  if (audio.get() || !('AudioContext' in window)) return;
  if (hasMusic.get() || hasEffects.get()) audio.set(new AudioContext());
});
