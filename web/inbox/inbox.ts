import type { ResultOf } from 'gql.tada';
import { ListedGame } from '../lists/game-item.tsx';
import { modeOf } from '../modes/registry.ts';
import { lastSeatedAt } from '../play/use-game.ts';
import { AccountFields, connection, graphql, RETRY_MS, token } from '../server/index.ts';
import { Observable } from '../state.ts';
import { type Notice, onNotice } from './notices.ts';
import { followTurns } from './turns.ts';

const InboxGame = graphql(
  `
    fragment InboxGame on Game {
      ...ListedGame
      version
      rematchOf
      tournamentRound
      turnSeconds
      host {
        ...AccountFields
      }
      me {
        seat
        hasLeft
      }
    }
  `,
  [ListedGame, AccountFields],
);

const Inbox = graphql(
  `
    query Inbox {
      me {
        id
        invitations {
          ...InboxGame
        }
        waiting: games(status: INITIALIZED) {
          edges {
            node {
              ...InboxGame
              invited {
                username
              }
            }
          }
        }
        running: games(status: STARTED) {
          edges {
            node {
              ...InboxGame
            }
          }
        }
      }
    }
  `,
  [InboxGame],
);

export type InboxGame = ResultOf<typeof InboxGame>;

/** A table that the viewer hosts, with those who have not answered or who declined. */
export type Offer = Pick<InboxGame, 'id' | 'mode' | 'version' | 'rematchOf'> & {
  readonly invited: readonly { username: string }[];
};

interface Inbox {
  readonly invitations: readonly InboxGame[];
  readonly sent: readonly Offer[];
  readonly declined: readonly Offer[];
  readonly waiting: readonly InboxGame[];
  readonly running: readonly InboxGame[];
  /** The games that have started, and that the viewer has not looked at since. */
  readonly unseenIds: readonly string[];
}

const BURST_MS = 100;

const EMPTY: Inbox = {
  invitations: [],
  sent: [],
  declined: [],
  waiting: [],
  running: [],
  unseenIds: [],
};

/** What the viewer's games have to tell them, whatever page is open. */
export const inbox = new Observable(EMPTY);

/** The game whose page is open. That page follows its turns itself. */
export const openGameId = new Observable<string | null>(null);

function change(changes: Partial<Inbox>): void {
  inbox.set({ ...inbox.get(), ...changes });
}

/** Takes away the news that a game has started, or was declined. */
export function dismiss(gameId: string): void {
  const { unseenIds, declined } = inbox.get();
  change({
    unseenIds: unseenIds.filter((id) => id !== gameId),
    declined: declined.filter(({ id }) => id !== gameId),
  });
}

/** In a hidden tab the news stays, for the tab's title. */
function dismissOpenGame(): void {
  const id = openGameId.get();
  if (id !== null && !document.hidden) dismiss(id);
}

const nodesOf = <Node>({ edges }: { edges: { node: Node }[] }) => edges.map(({ node }) => node);

function take(me: NonNullable<ResultOf<typeof Inbox>['me']>): void {
  const before = inbox.get();
  const running = nodesOf(me.running).filter((game) => !game.me?.hasLeft);
  // A table that started while the connection was lost has sent no notice.
  const startedIds = waitingIds.filter((id) => running.some((game) => game.id === id));
  const waiting = nodesOf(me.waiting);
  waitingIds = waiting.map(({ id }) => id);
  const sent = waiting.filter(({ host, invited }) => host.id === me.id && invited.length > 0);
  const unseenIds = [...new Set([...before.unseenIds, ...startedIds])];
  change({ invitations: me.invitations, sent, waiting, running, unseenIds });
  dismissOpenGame();
}

let waitingIds: readonly string[] = [];
let pending: ReturnType<typeof setTimeout> | undefined;
let query: { unsubscribe(): void } | undefined;

/** Notices come in bursts, which share one query. It replaces any that is still unanswered. */
export function refreshInbox(afterMs = BURST_MS): void {
  pending ??= setTimeout(() => {
    pending = undefined;
    query?.unsubscribe();
    const { client, bearer } = connection.get();
    if (bearer === null) return;
    query = client.query(Inbox, {}).subscribe(({ data }) => {
      if (data?.me) take(data.me);
      else refreshInbox(5 * RETRY_MS);
    });
  }, afterMs);
}

function hear(notice: Notice | null): void {
  const { sent, declined, unseenIds } = inbox.get();
  if (notice?.kind === 'STARTED') {
    waitingIds = waitingIds.filter((id) => id !== notice.game.id);
    change({ unseenIds: [...unseenIds, notice.game.id] });
  }
  if (notice?.kind === 'DECLINED' && notice.game.status === 'ABORTED') {
    change({ declined: [...declined, ...sent.filter(({ id }) => id === notice.game.id)] });
  }
  if (notice?.kind === 'ENDED') {
    change({ unseenIds: unseenIds.filter((id) => id !== notice.game.id) });
  }
  dismissOpenGame();
  refreshInbox();
}

function followOtherGames(): void {
  const isFollowed = (game: InboxGame) =>
    game.me && game.id !== openGameId.get() && !modeOf(game).isDropIn;
  followTurns(
    inbox
      .get()
      .running.filter(isFollowed)
      .map(({ id }) => id),
  );
}

/** Call it once the modes are registered. */
export function startInbox(): void {
  onNotice(hear);
  token.listen(() => {
    query?.unsubscribe();
    waitingIds = [];
    inbox.set(EMPTY);
  });
  // Opening a table, or sitting at one that is not yet full, sends no notice.
  lastSeatedAt.listen(refreshInbox);
  inbox.listen(followOtherGames);
  openGameId.listen(() => {
    dismissOpenGame();
    followOtherGames();
  });
  document.addEventListener('visibilitychange', dismissOpenGame);
}
