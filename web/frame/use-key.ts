import { useEffect, useEffectEvent } from 'react';

/** Calls `onPress` with any of these letters or digits, wherever the focus is. */
export function useKey(keys: string, onPress: (key: string) => void): void {
  const onKey = useEffectEvent(({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) => {
    const pressed = key.toLowerCase();
    const isPlain = !(ctrlKey || metaKey || altKey || repeat) && key.length === 1;
    if (isPlain && keys.includes(pressed) && !document.querySelector('dialog[open]')) {
      onPress(pressed);
    }
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);
}
