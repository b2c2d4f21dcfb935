import { useState } from 'react';
import { useLocation } from 'wouter';
import { playerPath } from '../account/account-name.tsx';
import { Field, Form } from '../ui/index.ts';

export function FindPlayer() {
  const [, navigate] = useLocation();
  const [name, setName] = useState('');
  return (
    <Form
      onSubmit={() => {
        navigate(playerPath(name.trim()));
      }}
    >
      <Field
        label="Player’s name"
        value={name}
        onChange={setName}
        autoComplete="off"
        autoCapitalize="none"
        dir="auto"
        required
      />
      <button className="primary">Find</button>
    </Form>
  );
}
