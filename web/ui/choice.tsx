import { type ReactNode, useId } from 'react';
import './choice.css';

interface Option<Value> {
  readonly value: Value;
  readonly label: ReactNode;
  readonly disabled?: boolean;
}

interface Props<Value> {
  legend: string;
  /** Hides the legend, except from screen readers. */
  isCompact?: boolean;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
}

export function Choice<Value extends string | number>(props: Props<Value>) {
  const { legend, isCompact, options, value, onChange } = props;
  const name = useId();
  return (
    <fieldset className="choice">
      <legend className={isCompact ? 'sr-only' : ''}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.value}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              disabled={option.disabled}
              onChange={() => {
                onChange(option.value);
              }}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export const numbersFrom = (least: number, most: number): Option<number>[] =>
  Array.from({ length: most - least + 1 }, (_, n) => ({ value: least + n, label: least + n }));

interface SliderProps {
  label: string;
  /** The values that it can take, ascending. */
  values: readonly number[];
  value: number;
  format: (value: number) => string;
  onChange: (value: number) => void;
}

export function Slider({ label, values, value, format, onChange }: SliderProps) {
  const id = useId();
  return (
    <div className="slider">
      <label htmlFor={id}>{label}</label>
      <span aria-hidden>{format(value)}</span>
      <input
        id={id}
        type="range"
        max={values.length - 1}
        value={values.indexOf(value)}
        aria-valuetext={format(value)}
        onChange={(event) => {
          onChange(values[event.target.valueAsNumber] ?? value);
        }}
      />
    </div>
  );
}

interface CheckProps {
  label: string;
  hint: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export const Check = ({ label, hint, checked, onChange }: CheckProps) => (
  <label className="check">
    <input
      type="checkbox"
      checked={checked}
      onChange={(event) => {
        onChange(event.target.checked);
      }}
    />
    <span>
      <strong>{label}</strong> <span className="quiet">{hint}</span>
    </span>
  </label>
);
