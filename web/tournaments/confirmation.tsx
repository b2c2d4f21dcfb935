import type { ReactNode } from 'react';
import { Dialog } from '../ui/index.ts';

interface Props {
  title: string;
  /** The label of the button that goes ahead. */
  deed: string;
  onConfirm: () => unknown;
  onClose: () => void;
  children: ReactNode;
}

export const Confirmation = ({ title, deed, onConfirm, onClose, children }: Props) => (
  <Dialog title={title} onClose={onClose}>
    <p>{children}</p>
    <div className="row">
      <button className="grow" onClick={onClose}>
        Go back
      </button>
      <button
        className="grow primary"
        onClick={() => {
          onConfirm();
          onClose();
        }}
      >
        {deed}
      </button>
    </div>
  </Dialog>
);
