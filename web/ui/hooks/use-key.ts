import { useEffect, useEffectEvent } from 'react';

/** Handles every key, wherever the focus is, except shortcuts and while a dialog is open. */
export function useKeyDown(onKeyDown: (event: KeyboardEvent) => void): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (!isShortcut && !document.querySelector('dialog[open]')) onKeyDown(event);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => {
      removeEventListener('keydown', onKey);
    };
  }, []);
}

/** Calls `onPress` with any of these letters or digits. */
export function useKey(keys: string, onPress: (key: string) => void): void {
  useKeyDown(({ key, repeat }) => {
    const pressed = key.toLowerCase();
    if (!repeat && key.length === 1 && keys.includes(pressed)) onPress(pressed);
  });
}
