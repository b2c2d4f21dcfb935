import { useState } from 'react';
import { useTimeout } from './hooks/use-timer.ts';

const FEEDBACK_MS = 2000;

/**
 * Pages that are served over plain HTTP have no `navigator.clipboard`, but do have this. Older
 * Safari copies only while something is selected, so a text is selected for that moment.
 */
function copyWithExecCommand(text: string): boolean {
  function fill(event: ClipboardEvent) {
    event.clipboardData?.setData('text/plain', text);
    event.preventDefault();
  }
  const selected = Object.assign(document.createElement('span'), { textContent: text });
  document.body.append(selected);
  getSelection()?.selectAllChildren(selected);
  addEventListener('copy', fill);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const isCopied = document.execCommand('copy');
  removeEventListener('copy', fill);
  selected.remove();
  return isCopied;
}

interface Props {
  label: string;
  text: string;
  isPrimary?: boolean;
}

export function CopyButton({ label, text, isPrimary = false }: Props) {
  const [outcome, setOutcome] = useState<string | null>(null);
  const reset = () => {
    setOutcome(null);
  };
  useTimeout(FEEDBACK_MS, reset, outcome);

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      setOutcome('Copied');
    } catch {
      setOutcome(copyWithExecCommand(text) ? 'Copied' : 'Not copied');
    }
  }

  return (
    <button
      className={isPrimary ? 'copy primary' : 'copy'}
      aria-live="polite"
      onClick={() => void copy()}
    >
      {outcome ?? label}
    </button>
  );
}
