import { useAction } from '../server/index.ts';
import { Refusal } from '../ui/index.ts';
import { StartTournament } from './operations.ts';
import type { Summary } from './tournament.ts';

export function StartButton({ tournament: { id, format, entrantCount } }: { tournament: Summary }) {
  const { send, busy, refusal } = useAction();
  const isTooFew = format !== 'LADDER' && entrantCount < 2;
  return (
    <>
      <button
        className="primary"
        disabled={busy || isTooFew}
        onClick={() => void send(StartTournament, { tournamentId: id })}
      >
        {isTooFew ? 'Two entrants are needed' : 'Start now'}
      </button>
      <Refusal message={refusal} />
    </>
  );
}
