import { useState } from 'react';
import { SignInAsGuest } from '../account/guest.tsx';
import { Form } from '../frame/form.tsx';
import { Refusal } from '../frame/notices.tsx';
import { useAction } from '../server/use-action.ts';
import type { WayProps } from '../table/mode.ts';
import { partner } from './partner.ts';

export const OtherWays = (props: WayProps) => (
  <>
    {/* Private, or quick play would send strangers in. */}
    <button disabled={props.busy} onClick={() => void props.create({ isPrivate: true })}>
      Play the computer with these settings
    </button>
    <SplitScreen {...props} />
  </>
);

function SplitScreen({ busy, create }: WayProps) {
  const [name, setName] = useState(partner.get()?.name ?? '');
  const { send, busy: isNaming, refusal } = useAction();

  async function start() {
    // The same name goes on as the same guest, who then keeps one high score.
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
      <Refusal sentence={refusal} />
      <div className="row wrapping">
        <input
          aria-label="Second player’s name"
          placeholder="Second player’s name"
          value={name}
          onChange={(event) => {
            setName(event.target.value);
          }}
          dir="auto"
          size={16}
          required
        />
        <button disabled={busy || isNaming}>Split screen</button>
      </div>
    </Form>
  );
}
