import { useId } from 'react';

interface Props {
  label: string;
  /** Hides the label, except from screen readers. */
  isCompact?: boolean;
  options: readonly string[];
  /** The place of the chosen option. */
  index: number;
  onChange: (index: number) => void;
}

/** For more options than a `Choice` has room for. */
export function Select({ label, isCompact, options, index, onChange }: Props) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id} className={isCompact ? 'sr-only' : undefined}>
        {label}
      </label>
      <select
        id={id}
        value={index}
        onChange={({ target }) => {
          onChange(target.selectedIndex);
        }}
      >
        {options.map((option, place) => (
          <option key={place} value={place}>
            {option}
          </option>
        ))}
      </select>
    </div>
  );
}
