import { useEffect, useEffectEvent, useRef } from 'react';

/** Calls `onIncrease` when a number grows or a flag turns true, but not on the first render. */
export function useOnIncrease(value: number | boolean, onIncrease: () => void): void {
  const before = useRef(value);
  const rise = useEffectEvent(onIncrease);
  useEffect(() => {
    if (value > before.current) rise();
    before.current = value;
  }, [value]);
}
