import { type Account, graphql, useAction } from '../server/index.ts';
import { Confirm, Refusal, useFlag } from '../ui/index.ts';

const Block = graphql(`
  mutation Block($id: ID!) {
    blockAccount(input: { id: $id }) {
      id
    }
  }
`);

const Unblock = graphql(`
  mutation Unblock($id: ID!) {
    unblockAccount(input: { id: $id }) {
      id
    }
  }
`);

export function BlockButton({ account, onBlocked }: { account: Account; onBlocked: () => void }) {
  const [isAsking, ask, close] = useFlag();
  const { send, busy, refusal } = useAction();

  async function block() {
    if (!(await send(Block, { id: account.id }))) return;
    close();
    onBlocked();
  }

  return (
    <>
      <button onClick={ask}>Block</button>
      {isAsking && (
        <Confirm
          title="Block this player?"
          confirm="Block them"
          busy={busy}
          refusal={refusal}
          onCancel={close}
          onConfirm={block}
        >
          <p className="quiet">
            <bdi>{account.username}</bdi> can then send you no challenges or rematches, and nor can
            their bots. You can undo it on your account page.
          </p>
        </Confirm>
      )}
    </>
  );
}

export function UnblockButton({ id, onUnblocked }: { id: string; onUnblocked: () => void }) {
  const { send, busy, refusal } = useAction();

  async function unblock() {
    if (await send(Unblock, { id })) onUnblocked();
  }

  return (
    <>
      <button disabled={busy} onClick={() => void unblock()}>
        Unblock
      </button>
      <Refusal message={refusal} />
    </>
  );
}
