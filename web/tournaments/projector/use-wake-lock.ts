import { useEffect } from 'react';

/** Keeps the screen on with nobody at the keyboard. Pages served over plain HTTP cannot. */
export function useWakeLock(): void {
  useEffect(() => {
    if (!('wakeLock' in navigator)) return;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // A browser takes the lock away whenever the page is hidden.
    function request() {
      if (!document.hidden) lock = navigator.wakeLock.request().catch(() => null);
    }
    request();
    document.addEventListener('visibilitychange', request);
    return () => {
      document.removeEventListener('visibilitychange', request);
      void lock?.then((held) => held?.release());
    };
  }, []);
}
