import { Dialog, useFlag } from '../ui/index.ts';
import { Cards } from './cards.tsx';
import './inbox.css';
import { type Entry, HEADLINES } from './use-entries.ts';

const MOST_SHOWN = 3;

/** The entries at the top of a page. */
export function InboxStrip({ entries }: { entries: readonly Entry[] }) {
  const [showsAll, showAll] = useFlag();
  if (entries.length === 0) return null;
  const shown = showsAll ? entries : entries.slice(0, MOST_SHOWN);
  return (
    <section className="inbox" aria-label="Notices">
      <Cards entries={shown} />
      {shown.length < entries.length && (
        <button onClick={showAll}>Show {entries.length - shown.length} more</button>
      )}
    </section>
  );
}

/** For the masthead of a running game, where a strip would move the board under the pointer. */
export function InboxButton({ entries }: { entries: readonly Entry[] }) {
  const [first] = entries;
  return first ? <Opener entries={entries} first={first} /> : null;
}

function Opener({ entries, first }: { entries: readonly Entry[]; first: Entry }) {
  const [isOpen, open, close] = useFlag();
  const label = first.kind === 'turn' ? 'Turn elsewhere' : HEADLINES[first.kind];
  return (
    <>
      <button
        className={label ? 'inbox-button urgent' : 'inbox-button'}
        aria-haspopup="dialog"
        onClick={open}
      >
        {label ?? 'Invitation sent'}
        {entries.length > 1 && ` +${entries.length - 1}`}
      </button>
      {isOpen && (
        <Dialog title="Notices" onClose={close}>
          <button onClick={close}>Back to this game</button>
          <Cards entries={entries} />
        </Dialog>
      )}
    </>
  );
}
