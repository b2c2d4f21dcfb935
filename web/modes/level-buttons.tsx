import { useId } from 'react';

export const LEVELS = [
  { value: 'EASY', label: 'Easy' },
  { value: 'MEDIUM', label: 'Medium' },
  { value: 'HARD', label: 'Hard' },
] as const;

export type Level = (typeof LEVELS)[number]['value'];

interface Props {
  title: string;
  hint?: string;
  /** All, unless set. */
  offered?: readonly Level[];
  disabled: boolean;
  onPick: (level: Level) => void;
}

export function LevelButtons({ title, hint, offered, disabled, onPick }: Props) {
  const id = useId();
  const levels = LEVELS.filter(({ value }) => offered?.includes(value) ?? true);
  if (levels.length === 0) return null;
  return (
    <div className="levels" role="group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <div className="row">
        {levels.map(({ value: level, label }) => (
          <button
            key={level}
            className="grow"
            disabled={disabled}
            onClick={() => {
              onPick(level);
            }}
          >
            {label}
          </button>
        ))}
      </div>
      {hint && <small className="quiet">{hint}</small>}
    </div>
  );
}
