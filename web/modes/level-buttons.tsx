import { useId } from 'react';

export const LEVELS = [
  ['EASY', 'Easy'],
  ['MEDIUM', 'Medium'],
  ['HARD', 'Hard'],
] as const;

export type Level = (typeof LEVELS)[number][0];

interface Props {
  title: string;
  hint?: string;
  disabled: boolean;
  onPick: (level: Level) => void;
}

export function LevelButtons({ title, hint, disabled, onPick }: Props) {
  const id = useId();
  return (
    <div className="levels" role="group" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <div className="row">
        {LEVELS.map(([level, name]) => (
          <button
            key={level}
            className="grow"
            disabled={disabled}
            onClick={() => {
              onPick(level);
            }}
          >
            {name}
          </button>
        ))}
      </div>
      {hint && <small className="quiet">{hint}</small>}
    </div>
  );
}
