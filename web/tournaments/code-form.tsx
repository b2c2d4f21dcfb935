import { useState } from 'react';
import { useLocation } from 'wouter';
import { linkedPath, withoutClosingMarks } from '../home/pasted.ts';
import { Field, Form } from '../ui/index.ts';
import { joinPath } from './paths.ts';

export function CodeForm({ wrongCode }: { wrongCode?: string }) {
  const [typed, setTyped] = useState(wrongCode ?? '');
  const [, navigate] = useLocation();

  function lookUp() {
    navigate(linkedPath(typed) ?? joinPath(withoutClosingMarks(typed)), {
      replace: wrongCode !== undefined,
    });
  }

  return (
    <Form className="form code-form" onSubmit={lookUp}>
      <Field
        label="Code"
        hint="The host has it. Their link works here too."
        value={typed}
        onChange={setTyped}
        autoCapitalize="characters"
        autoComplete="off"
        pattern=".*\w.*"
        required
      />
      <button>Find the tournament</button>
    </Form>
  );
}
