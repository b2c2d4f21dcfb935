export const LEVELS = [
  ['EASY', 'Easy'],
  ['MEDIUM', 'Medium'],
  ['HARD', 'Hard'],
] as const;

export type Level = (typeof LEVELS)[number][0];

interface Props {
  disabled: boolean;
  onPick: (level: Level) => void;
}

export const LevelButtons = ({ disabled, onPick }: Props) => (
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
);
