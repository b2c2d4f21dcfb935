import { Field } from '../ui/index.ts';

interface Props {
  /** One for each field, the empty ones too. */
  names: readonly string[];
  onChange: (names: readonly string[]) => void;
}

/** A field for each name, since a name may hold commas and spaces. */
export function Invitees({ names, onChange }: Props) {
  // There is always an empty field for one more.
  const fields = names.at(-1) === '' ? names : [...names, ''];
  return (
    <div className="stack">
      {fields.map((name, index) => (
        <Field
          key={index}
          label={index === 0 ? 'Invite by name' : 'Invite another'}
          hint={
            index === 0
              ? 'A registered player or a bot, if you like. A seat is kept for them.'
              : undefined
          }
          value={name}
          autoComplete="off"
          autoCapitalize="none"
          dir="auto"
          onChange={(text) => {
            onChange(fields.with(index, text));
          }}
        />
      ))}
    </div>
  );
}
