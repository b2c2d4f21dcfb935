import { useOnIncrease } from '../hooks/use-on-increase.ts';
import { type Effect, playEffect } from './effects.ts';

/** Plays an effect each time that `value` rises. */
export function useSound(effect: Effect, value: number | boolean, afterMs = 0): void {
  useOnIncrease(value, () => {
    playEffect(effect, afterMs);
  });
}
