import { type ComponentProps, useState } from 'react';
import { Check, Choice, Field, range, Select } from '../../ui/index.ts';
import { capitalized, inWords, valueText } from './words.ts';

/** As much of a JSON Schema as the form reads. The server checks the rest. */
export interface Schema {
  readonly type?: unknown;
  readonly title?: string;
  readonly description?: string;
  readonly default?: unknown;
  readonly enum?: readonly unknown[];
  readonly minimum?: number;
  readonly maximum?: number;
  readonly multipleOf?: number;
}

interface Props {
  name: string;
  schema: Schema;
  value: unknown;
  onChange: (value: unknown) => void;
}

const MOST_CHOICES = 8;
const MOST_CHOICE_LETTERS = 30;

export const labelOf = (name: string, { title, description }: Schema) =>
  title ?? description?.replace(/\.$/, '') ?? capitalized(inWords(name));

/** All the values that it can have, if those are listed or few. */
function valuesOf({ enum: listed, type, minimum, maximum, multipleOf }: Schema) {
  if (listed) return listed;
  if (type !== 'integer' || minimum === undefined || maximum === undefined || multipleOf)
    return null;
  const count = maximum - minimum + 1;
  return count <= MOST_CHOICES ? range(count).map((step) => minimum + step) : null;
}

function boundsText({ minimum, maximum }: Schema): string {
  // Zod gives an integer that has no bound of its own the bound of the safe integers.
  const [least, most] = [minimum, maximum].map((bound) =>
    Math.abs(bound ?? Infinity) < Number.MAX_SAFE_INTEGER ? bound : undefined,
  );
  if (least === undefined) return most === undefined ? '' : `At most ${most}.`;
  return most === undefined ? `At least ${least}.` : `From ${least} to ${most}.`;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Sent as it is, so that the server says what is wrong with it.
    return text;
  }
}

/** Keeps what was typed, which may be half of a value. */
function DraftField({ defaultValue, onChange, ...props }: ComponentProps<typeof Field>) {
  const [text, setText] = useState(defaultValue);
  return (
    <Field
      {...props}
      value={text}
      onChange={(typed) => {
        setText(typed);
        onChange(typed);
      }}
    />
  );
}

export function Setting({ name, schema, value, onChange }: Props) {
  const { type, title, description = '' } = schema;
  const label = labelOf(name, schema);
  const hintWith = (more = '') => `${title ? description : ''} ${more}`.trim();
  if (type === 'boolean') {
    return <Check label={label} hint={hintWith()} checked={value === true} onChange={onChange} />;
  }

  const values = valuesOf(schema);
  if (values) {
    const texts = values.map((each) => capitalized(valueText(each)));
    const index = values.indexOf(value);
    const pick = (place: number) => {
      onChange(values[place]);
    };
    if (texts.length > MOST_CHOICES || texts.join('').length > MOST_CHOICE_LETTERS) {
      return <Select label={label} options={texts} index={index} onChange={pick} />;
    }
    const options = texts.map((text, place) => ({ value: place, label: text }));
    return <Choice legend={label} options={options} value={index} onChange={pick} />;
  }

  if (type === 'string') {
    const text = typeof value === 'string' ? value : '';
    return <Field label={label} hint={hintWith()} value={text} dir="auto" onChange={onChange} />;
  }
  if (type === 'integer' || type === 'number') {
    return (
      <DraftField
        label={label}
        hint={hintWith(boundsText(schema))}
        type="number"
        min={schema.minimum}
        max={schema.maximum}
        step={type === 'integer' ? 1 : 'any'}
        defaultValue={typeof value === 'number' ? value : ''}
        onChange={(text) => {
          onChange(text === '' ? text : Number(text));
        }}
      />
    );
  }
  return (
    <DraftField
      label={label}
      hint={hintWith(`Written as JSON, such as ${JSON.stringify(schema.default ?? null)}.`)}
      autoCapitalize="off"
      defaultValue={JSON.stringify(value ?? null)}
      onChange={(text) => {
        onChange(parsed(text));
      }}
    />
  );
}
