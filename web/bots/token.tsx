import { Confirm, CopyButton, Refusal, useFlag } from '../ui/index.ts';
import { useBotToken } from './tokens.ts';

export function Token({ username, token }: { username: string; token: string | undefined }) {
  const [isAsking, ask, close] = useFlag();
  const { issue, busy, refusal } = useBotToken();

  return (
    <>
      <h2>Its token</h2>
      {token !== undefined && <code className="snippet secret">{token}</code>}
      <p className="quiet">
        {token === undefined
          ? 'Only the browser that made it can show it. A new one also gives you a command that runs the bot.'
          : 'Whoever has it plays as this bot. Save it now: only this browser can show it, until you quit.'}
      </p>
      <div className="row">
        {token !== undefined && <CopyButton label="Copy the token" text={token} />}
        <button disabled={busy} onClick={ask}>
          New token
        </button>
      </div>
      <Refusal message={refusal} />
      {isAsking && (
        <Confirm
          title="Replace the token?"
          cancel="Keep it"
          confirm="Replace it"
          onCancel={close}
          onConfirm={() => {
            close();
            void issue(username);
          }}
        >
          <p className="quiet">The old one stops working, and a program that uses it is cut off.</p>
        </Confirm>
      )}
    </>
  );
}
