import { useAction } from '../../server/index.ts';
import { Refusal, useFlag } from '../../ui/index.ts';
import { Confirmation } from '../confirmation.tsx';
import { EndTournament } from '../operations.ts';
import { StartButton } from '../start-button.tsx';
import type { Tournament } from '../tournament.ts';

export function HostControls({ tournament }: { tournament: Tournament }) {
  const { id: tournamentId, status, format } = tournament;
  const { send, refusal } = useAction();
  const [isAsking, ask, close] = useFlag();
  const isFinish = status === 'RUNNING' && format === 'LADDER';
  const deed = isFinish ? 'End the ladder' : 'Cancel the tournament';
  return (
    <>
      {status === 'OPEN' && <StartButton tournament={tournament} />}
      <button className={isFinish ? 'primary' : ''} onClick={ask}>
        {deed}
      </button>
      <Refusal message={refusal} />
      {isAsking && (
        <Confirmation
          title={`${deed}?`}
          deed={deed}
          onConfirm={() => send(EndTournament, { tournamentId })}
          onClose={close}
        >
          {isFinish ? 'The standings become final.' : 'It gets no winner, and cannot be resumed.'}{' '}
          {status === 'RUNNING' && 'Games under way are stopped, and do not count.'}
        </Confirmation>
      )}
    </>
  );
}
