import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls `onRise` each time that a number grows, or a flag turns true, but not for how it began. */
export function useOnRise(value: number | boolean, onRise: () => void): void {
  const before = useRef(value);
  const rise = useEffectEvent(onRise);
  useEffect(() => {
    if (value > before.current) rise();
    before.current = value;
  }, [value]);
}
