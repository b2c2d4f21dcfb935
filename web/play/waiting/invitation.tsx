import { Observable } from '../../state.ts';
import { CopyButton } from '../../ui/index.ts';

/** The game that was just opened to invite a friend, for a mode that has no waiting room. */
export const gameToInvite = new Observable<string | null>(null);

export function Invitation({ code }: { code: string }) {
  const link = `${location.origin}/join/${code}`;
  return (
    <div className="invitation" role="group" aria-label="Invitation">
      <p className="quiet">Send a friend this code, or the link.</p>
      <p className="code">{code}</p>
      <CopyButton label="Copy code" text={code} />
      <input aria-label="Invitation link" value={link} readOnly />
      <CopyButton label="Copy link" text={link} />
    </div>
  );
}
