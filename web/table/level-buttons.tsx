const levels = [
  ['EASY', 'Easy'],
  ['MEDIUM', 'Medium'],
  ['HARD', 'Hard'],
] as const;

interface Props {
  disabled: boolean;
  onPick: (level: (typeof levels)[number][0]) => void;
}

export const LevelButtons = ({ disabled, onPick }: Props) => (
  <div className="row">
    {levels.map(([level, name]) => (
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
