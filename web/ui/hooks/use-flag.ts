import { useState } from 'react';

/** A boolean, a function that sets it, and one that clears it. */
export function useFlag(initial = false) {
  const [value, setValue] = useState(initial);
  const setTo = (next: boolean) => () => {
    setValue(next);
  };
  return [value, setTo(true), setTo(false)] as const;
}
