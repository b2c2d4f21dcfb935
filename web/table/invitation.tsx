import { useRef, useState } from 'react';
import { Watched } from '../server/watched.ts';

/** The game that was just opened to invite a friend, for a mode that has no waiting room. */
export const toInvite = new Watched<string | null>(null);

export function Invitation({ code }: { code: string }) {
  const link = `${location.origin}/join/${code}`;
  const field = useRef<HTMLInputElement>(null);
  const [label, setLabel] = useState('Copy link');

  async function copy() {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      setLabel('Copied');
    } catch {
      // Pages served over plain HTTP have no clipboard; the link is selected, ready to copy.
      setLabel('Now copy it');
    }
  }

  return (
    <>
      <p className="quiet">Send a friend this code, or the link.</p>
      <p className="code">{code}</p>
      <div className="row">
        <input ref={field} aria-label="Invitation link" value={link} readOnly />
        <button className="primary" onClick={() => void copy()}>
          {label}
        </button>
      </div>
    </>
  );
}
