import { audio, hasMusic } from './audio.ts';
import { BAR_SECONDS, notesOfBar } from './tune.ts';
import { sound } from './voice.ts';

const WAKE_MS = 250;
const AHEAD_SECONDS = 0.6;
const FADE_SECONDS = 0.08;

let bar = 0;

/** Resumes the tune. Timers are not exact, so each bar is scheduled in advance. */
function play(context: AudioContext): () => void {
  const volume = new GainNode(context);
  volume.connect(context.destination);
  let due = 0;
  const timer = setInterval(() => {
    if (due > context.currentTime + AHEAD_SECONDS) return;
    due = Math.max(due, context.currentTime + FADE_SECONDS);
    for (const note of notesOfBar(bar++)) sound(volume, due, note);
    due += BAR_SECONDS;
  }, WAKE_MS);
  return () => {
    clearInterval(timer);
    volume.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS);
  };
}

/** Plays the music while it is switched on and the tab is visible. */
export function startMusic(): void {
  let stop: (() => void) | undefined;
  function follow() {
    const context = audio.get();
    stop?.();
    stop = context && hasMusic.get() && !document.hidden ? play(context) : undefined;
  }
  audio.listen(follow);
  hasMusic.listen(follow);
  document.addEventListener('visibilitychange', follow);
}
