import type { CombinedError } from 'urql';
import { Link } from 'wouter';
import { Panel } from '../page/notices.tsx';
import { codeOf, messageOf } from '../server/index.ts';

export function NoTournament({ error }: { error: CombinedError }) {
  const isMissing = codeOf(error) === 'NOT_FOUND';
  return (
    <Panel title={isMissing ? 'No such tournament' : 'This tournament cannot be shown'}>
      <p className="quiet">
        {isMissing
          ? 'The link is wrong, or the tournament is private. A private one opens for its host and its entrants; ask the host for its code.'
          : messageOf(error)}
      </p>
      <Link href="/tournaments" className="button primary">
        Tournaments
      </Link>
    </Panel>
  );
}
