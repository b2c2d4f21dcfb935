import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls `onIncrease` each time that a number grows, or a flag turns true, but not for how it began. */
export function useOnIncrease(value: number | boolean, onIncrease: () => void): void {
  const before = useRef(value);
  const rise = useEffectEvent(onIncrease);
  useEffect(() => {
    if (value > before.current) rise();
    before.current = value;
  }, [value]);
}
