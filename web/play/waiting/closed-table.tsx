import { Link } from 'wouter';
import { OfferAgain } from '../../inbox/answers.tsx';
import { Panel } from '../../page/notices.tsx';
import { account } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import { Names } from '../../ui/index.ts';
import type { Game } from '../game.ts';
import { useTableAccounts } from './use-table-accounts.ts';

export function ClosedTable({ game }: { game: Game }) {
  const { declined } = useTableAccounts(game);
  const isHost = useObservable(account)?.id === game.host.id;
  const wasOffer = game.rematchOf !== null || declined.length > 0;
  return (
    <Panel title="This table is closed">
      <p className="quiet">
        {declined.length > 0 ? (
          <>
            <Names of={declined} /> declined the{' '}
            {game.rematchOf === null ? 'invitation' : 'rematch'}.
          </>
        ) : (
          'Its host left, nobody came in time, or the server had to stop the game.'
        )}
      </p>
      <Link href="/" className="button primary">
        Menu
      </Link>
      {isHost && wasOffer && <OfferAgain offer={{ ...game, invited: declined }} />}
    </Panel>
  );
}
