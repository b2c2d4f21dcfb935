import type { ResultOf } from 'gql.tada';
import { useQuery } from 'urql';
import { modeOf } from '../modes/registry.ts';
import { Panel } from '../page/notices.tsx';
import { hasLost } from '../play/game.ts';
import { graphql } from '../server/index.ts';
import { useShowMore } from '../ui/index.ts';
import { ExportButtons } from './export-buttons.tsx';
import { GameItem, ListedGame } from './game-item.tsx';

const Finished = graphql(
  `
    fragment Finished on GameConnection {
      edges {
        node {
          ...ListedGame
          lastChange
          me {
            seat
          }
          result {
            isDraw
            losers {
              seat
            }
            winner {
              seat
            }
          }
        }
      }
      pageInfo {
        hasNextPage
        endCursor
      }
    }
  `,
  [ListedGame],
);

const Past = graphql(
  `
    query Past($after: String, $isPublic: Boolean!) {
      games(order: ENDED, first: 20, after: $after) @include(if: $isPublic) {
        ...Finished
      }
      me @skip(if: $isPublic) {
        id
        username
        games(order: ENDED, first: 20, after: $after) {
          ...Finished
        }
      }
    }
  `,
  [Finished],
);

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

type FinishedGame = ResultOf<typeof Finished>['edges'][number]['node'];

function resultLabel({ me, result }: FinishedGame): string {
  if (hasLost({ me, result })) return 'Lost';
  if (!result?.winner) return result?.isDraw ? 'Draw' : 'No winner';
  return me ? 'Won' : 'Watched';
}

interface Props {
  after?: string | null;
  /** How many pages come before this one. */
  depth?: number;
  isPublic?: boolean;
}

/** One page of the viewer's finished games, or of all public ones, and on request the next. */
export function PastGames({ after = null, depth = 0, isPublic = false }: Props) {
  const [{ data }] = useQuery({ query: Past, variables: { after, isPublic } });
  const [wantsMore, showMore] = useShowMore(`past ${depth}`);
  const page = data?.games ?? data?.me?.games;
  if (!page) return null;
  const { edges, pageInfo } = page;
  if (edges.length === 0) {
    return (
      <li className="quiet">{isPublic ? 'Nobody has' : 'You have not'} finished a game yet.</li>
    );
  }
  return (
    <>
      {after === null && (
        <li>
          <ExportButtons
            title={data?.me?.username ?? 'Wardroom'}
            filter={data?.me ? { player: data.me.id } : {}}
          />
        </li>
      )}
      {edges.map(({ node: game }) => {
        const winner = game.result?.winner;
        const { isDropIn } = modeOf(game);
        const label = isPublic ? (isDropIn ? 'Result' : 'Replay') : resultLabel(game);
        return (
          <GameItem
            key={game.id}
            game={game}
            href={`/games/${game.id}${isDropIn ? '' : '/replay'}`}
            note={dates.format(new Date(game.lastChange))}
            winner={isPublic ? winner?.seat : undefined}
            label={label}
            isMarked={label === 'Won'}
          />
        );
      })}
      {wantsMore && <PastGames after={pageInfo.endCursor} depth={depth + 1} isPublic={isPublic} />}
      {!wantsMore && pageInfo.hasNextPage && (
        <li className="row">
          <button className="grow" onClick={showMore}>
            Older games
          </button>
        </li>
      )}
    </>
  );
}

export const FinishedPage = () => (
  <Panel title="Finished games">
    <ul>
      <PastGames isPublic />
    </ul>
  </Panel>
);
