import { Delete } from '../account/settings/leaving.tsx';
import { type Account, useAction } from '../server/index.ts';
import { Confirm, useFlag } from '../ui/index.ts';
import { botTokens } from './kept-tokens.ts';

interface Props {
  bot: Account;
  label: string;
  onDeleted: () => void;
}

export function DeleteBot({ bot, label, onDeleted }: Props) {
  const [isAsking, ask, close] = useFlag();
  const { send, busy, refusal } = useAction();

  async function remove() {
    if (!(await send(Delete, { input: { bot: bot.username } }))) return;
    botTokens.set({ ...botTokens.get(), [bot.id]: undefined });
    close();
    onDeleted();
  }

  return (
    <>
      <button className="danger" onClick={ask}>
        {label}
      </button>
      {isAsking && (
        <Confirm
          title="Delete this bot?"
          cancel="Keep it"
          confirm="Delete for good"
          busy={busy}
          refusal={refusal}
          onCancel={close}
          onConfirm={remove}
        >
          <p className="quiet">
            <bdi>{bot.username}</bdi> resigns its games, and loses its token and its ratings. It
            cannot be undone.
          </p>
        </Confirm>
      )}
    </>
  );
}
