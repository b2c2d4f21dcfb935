import type { ReactNode } from 'react';
import { Dialog } from './dialog.tsx';
import { Form } from './form.tsx';
import { Refusal } from './refusal.tsx';

interface Props {
  title: string;
  /** The labels of the two buttons. The one that changes nothing comes first. */
  cancel?: string;
  confirm: string;
  busy?: boolean;
  refusal?: string | null;
  onCancel: () => void;
  onConfirm: () => unknown;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirm(props: Props) {
  const { title, cancel = 'Cancel', confirm, busy, refusal = null, onCancel, onConfirm } = props;
  return (
    <Dialog title={title} onClose={onCancel}>
      <Form onSubmit={onConfirm}>
        {props.children}
        <Refusal message={refusal} />
        <div className="row">
          <button type="button" className="primary grow" onClick={onCancel}>
            {cancel}
          </button>
          <button className="danger grow" disabled={busy}>
            {confirm}
          </button>
        </div>
      </Form>
    </Dialog>
  );
}
