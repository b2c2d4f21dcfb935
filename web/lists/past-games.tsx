import { useState } from 'react';
import { useQuery } from 'urql';
import { Entry, type ListedGame, Listed } from './game-item.tsx';
import { graphql } from '../server/graphql.ts';
import { modes } from '../modes/registry.ts';

const Finished = graphql(
  `
    fragment Finished on GameConnection {
      edges {
        node {
          ...Listed
          lastChange
          result {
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
  [Listed],
);

const Past = graphql(
  `
    query Past($after: String, $isAnyones: Boolean!) {
      games(onlyFinished: true, first: 20, after: $after) @include(if: $isAnyones) {
        ...Finished
      }
      me @skip(if: $isAnyones) {
        games(onlyFinished: true, first: 20, after: $after) {
          ...Finished
        }
      }
    }
  `,
  [Finished],
);

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function verdict({ me }: ListedGame, winner: { seat: number } | null | undefined): string {
  if (!winner) return 'No winner';
  if (!me) return 'Watched';
  return winner.seat === me.seat ? 'Won' : 'Lost';
}

/** One page of the viewer's finished games, or of all public ones, and on request the next. */
export function PastGames({
  after,
  isAnyones = false,
}: {
  after: string | null;
  isAnyones?: boolean;
}) {
  const [{ data }] = useQuery({ query: Past, variables: { after, isAnyones } });
  const [wantsMore, setWantsMore] = useState(false);
  const page = data?.games ?? data?.me?.games;
  if (!page) return null;
  const { edges, pageInfo } = page;
  if (edges.length === 0) {
    return (
      <li className="quiet">{isAnyones ? 'Nobody has' : 'You have not'} finished a game yet.</li>
    );
  }
  return (
    <>
      {edges.map(({ node: game }) => {
        const winner = game.result?.winner;
        const word = isAnyones
          ? modes[game.mode].isDropIn
            ? 'Result'
            : 'Replay'
          : verdict(game, winner);
        return (
          <Entry
            key={game.id}
            game={game}
            href={`/games/${game.id}${modes[game.mode].isDropIn ? '' : '/replay'}`}
            note={dates.format(new Date(game.lastChange))}
            winner={isAnyones ? winner?.seat : undefined}
            deed={word}
            isMarked={word === 'Won'}
          />
        );
      })}
      {wantsMore && <PastGames after={pageInfo.endCursor} isAnyones={isAnyones} />}
      {!wantsMore && pageInfo.hasNextPage && (
        <li className="row">
          <button
            className="grow"
            onClick={() => {
              setWantsMore(true);
            }}
          >
            Older games
          </button>
        </li>
      )}
    </>
  );
}
