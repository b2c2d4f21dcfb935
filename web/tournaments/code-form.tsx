import { useState } from 'react';
import { useLocation } from 'wouter';
import { Field, Form } from '../ui/index.ts';
import { joinPath, tournamentPath } from './paths.ts';

export function CodeForm({ wrongCode }: { wrongCode?: string }) {
  const [typed, setTyped] = useState(wrongCode ?? '');
  const [, navigate] = useLocation();

  function lookUp() {
    // A whole link, pasted here, ends in its code or in the tournament's id.
    const id = /\/tournaments\/(?!join\/)([\w-]+)/.exec(typed)?.[1];
    const code = typed.split('/').findLast((part) => /[^\s.]/.test(part)) ?? '';
    navigate(id === undefined ? joinPath(code.trim()) : tournamentPath({ id }), {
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
