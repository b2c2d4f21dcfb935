import { Observable } from '../state.ts';
import { Persisted } from '../persisted.ts';

export const hasMusic = new Persisted('wardroom.music', true);
export const hasEffects = new Persisted('wardroom.effects', true);

/** Null until a click finds one of the two switches on. */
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

// On the way up, so that a first click that switches the music off is never heard.
addEventListener('click', () => {
  resume();
  if (audio.get() || !('AudioContext' in window)) return;
  if (hasMusic.get() || hasEffects.get()) audio.set(new AudioContext());
});
