import { useState } from 'react';
import { useLocation } from 'wouter';
import { Panel } from '../page/notices.tsx';
import { Field, Form, Refusal } from '../ui/index.ts';
import { linkedPath, withoutClosingMarks } from './pasted.ts';

interface Props {
  /** A code that was not found, and the error. */
  wrong?: { code: string; message: string };
}

export function CodePage({ wrong }: Props) {
  const [typed, setTyped] = useState(wrong?.code ?? '');
  const [, navigate] = useLocation();

  function join() {
    const path = linkedPath(typed) ?? `/join/${encodeURIComponent(withoutClosingMarks(typed))}`;
    navigate(path, { replace: !!wrong });
  }

  return (
    <Panel title={wrong ? 'No such code' : 'Play with a code'}>
      <Refusal message={wrong?.message ?? null} />
      <Form className="form code-form" onSubmit={join}>
        <Field
          label="Code"
          hint="Whoever opened the table has it. Their link works here too."
          value={typed}
          onChange={setTyped}
          autoCapitalize="characters"
          autoComplete="off"
          pattern=".*\w.*"
          autoFocus
          required
        />
        <button className="primary">Join</button>
      </Form>
    </Panel>
  );
}
