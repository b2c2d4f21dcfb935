import { useReducer } from 'react';
import { serverNow } from '../server/index.ts';
import { useInterval } from '../ui/index.ts';

const URGENT_SECONDS = 10;

const twoDigits = (value: number) => String(value).padStart(2, '0');

export function formatClock(seconds: number): string {
  const minutes = Math.floor(seconds / 60);
  const lead = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${twoDigits(minutes % 60)}`;
  return `${lead}:${twoDigits(seconds % 60)}`;
}

export function Countdown({ deadline }: { deadline: string | null }) {
  const [, rerender] = useReducer((count) => count + 1, 0);
  useInterval(250, rerender);

  if (deadline === null) return null;
  const seconds = Math.max(0, Math.round((Date.parse(deadline) - serverNow()) / 1000));
  return (
    <span role="timer" className={seconds <= URGENT_SECONDS ? 'countdown urgent' : 'countdown'}>
      {formatClock(seconds)}
    </span>
  );
}
