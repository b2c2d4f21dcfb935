import { type ComponentProps, type ReactNode, useId } from 'react';

interface FormProps {
  className?: string;
  onSubmit: () => unknown;
  children: ReactNode;
}

export const Form = ({ className = 'form', onSubmit, children }: FormProps) => (
  <form
    className={className}
    onSubmit={(event) => {
      event.preventDefault();
      onSubmit();
    }}
  >
    {children}
  </form>
);

interface FieldProps extends Omit<ComponentProps<'input'>, 'onChange'> {
  label: string;
  hint?: string;
  onChange: (text: string) => void;
}

export function Field({ label, hint, onChange, ...input }: FieldProps) {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      <input
        {...input}
        id={id}
        aria-describedby={hint && `${id}-hint`}
        spellCheck={false}
        onChange={({ target }) => {
          onChange(target.value);
        }}
      />
      {hint && (
        <small id={`${id}-hint`} className="quiet">
          {hint}
        </small>
      )}
    </div>
  );
}
