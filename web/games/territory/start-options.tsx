import { useState } from 'react';
import { SignInAsGuest } from '../../account/guest.tsx';
import type { StartProps } from '../../modes/mode.ts';
import { useAction } from '../../server/index.ts';
import { Field, Form, Refusal } from '../../ui/index.ts';
import { partner } from './round/partner.ts';

export const StartOptions = (props: StartProps) => (
  <>
    <h2>Or play the computer with these settings</h2>
    {/* Private, or quick play would send strangers in. */}
    <button disabled={props.busy} onClick={() => void props.create({ isPrivate: true })}>
      Play
    </button>
    <SplitScreen {...props} />
  </>
);

function SplitScreen({ busy, create }: StartProps) {
  const [name, setName] = useState(partner.get()?.name ?? '');
  const { send, busy: isNaming, refusal } = useAction();

  async function start() {
    // Reuse the guest of that name, so that they keep one high score.
    const before = partner.get();
    const token =
      before?.name === name
        ? before.token
        : (await send(SignInAsGuest, { username: name }))?.signInAsGuest.token;
    if (token === undefined) return;
    await create({ isPrivate: true }, (gameId) => {
      partner.set({ name, token, gameId });
    });
  }

  return (
    <Form className="form split-way" onSubmit={start}>
      <h2>Two at one keyboard</h2>
      <p className="quiet">You steer with WASD on the left, and they with the arrows.</p>
      <Refusal message={refusal} />
      <Field label="Second player’s name" value={name} onChange={setName} dir="auto" required />
      <button disabled={busy || isNaming}>Split screen</button>
    </Form>
  );
}
