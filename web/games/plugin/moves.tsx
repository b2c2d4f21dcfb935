import { useState } from 'react';
import type { LegalMove } from '../../play/game.ts';
import { Form, Select } from '../../ui/index.ts';
import { fieldNames, narrowed } from './narrowing.ts';
import {
  capitalized,
  fieldsOf,
  inputText,
  inWords,
  moveKey,
  moveText,
  valueText,
} from './words.ts';

const MOST_BUTTONS = 9;

interface Props {
  moves: readonly LegalMove[];
  /** The move that the server has not answered yet. */
  pending: LegalMove | null;
  onPlay: (move: LegalMove) => void;
}

type GroupProps = Props & { title: string };

function Buttons({ title, moves, pending, onPlay }: GroupProps) {
  const [field, second] = fieldNames(moves);
  const isOneField = field !== undefined && second === undefined;
  const textOf = ({ input }: LegalMove) =>
    capitalized(isOneField ? valueText(fieldsOf(input)[field]) : inputText(input)) || title;
  return (
    <div className={field ? 'move-group' : 'move-group plain'} role="group" aria-label={title}>
      {field && <h3>{isOneField ? `${title}: ${inWords(field)}` : title}</h3>}
      {moves.map((move, index) => (
        <button
          key={index}
          className={pending && moveKey(pending) === moveKey(move) ? 'primary' : undefined}
          aria-label={moveText(move)}
          aria-disabled={pending !== null}
          onClick={() => {
            onPlay(move);
          }}
        >
          {textOf(move)}
        </button>
      ))}
    </div>
  );
}

/** A list for each field of the input, which offers only what the earlier fields leave legal. */
function Picker({ title, moves, pending, onPlay }: GroupProps) {
  const [wanted, setWanted] = useState<ReadonlyMap<string, unknown>>(new Map());
  const { fields, move } = narrowed(moves, wanted);
  if (!move) return null;
  return (
    <Form
      className="move-group picker"
      onSubmit={() => {
        onPlay(move);
      }}
    >
      {fields.map(({ name, values, index }) => (
        <Select
          key={name}
          label={capitalized(inWords(name))}
          options={values.map(valueText)}
          index={index}
          onChange={(place) => {
            setWanted(new Map(wanted).set(name, values[place]));
          }}
        />
      ))}
      <button className="primary" aria-label={moveText(move)} aria-disabled={pending !== null}>
        {title}
      </button>
    </Form>
  );
}

export function Moves({ moves, ...props }: Props) {
  return (
    <section className="card plugin-moves" aria-label="Your moves">
      {[...new Set(moves.map(({ move }) => move))].map((name) => {
        const group = moves.filter(({ move }) => move === name);
        const Group = group.length > MOST_BUTTONS ? Picker : Buttons;
        return <Group key={name} {...props} title={capitalized(inWords(name))} moves={group} />;
      })}
    </section>
  );
}
