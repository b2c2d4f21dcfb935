import { useState } from 'react';
import { useQuery } from 'urql';
import { Entry, type ListedGame, Listed } from '../home/entry.tsx';
import { graphql } from '../server/graphql.ts';
import { modes } from '../table/modes.ts';

const Past = graphql(
  `
    query Past($after: String) {
      me {
        games(status: ENDED, first: 20, after: $after) {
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
      }
    }
  `,
  [Listed],
);

const dates = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

function verdict({ me }: ListedGame, winner: { seat: number } | null | undefined): string {
  if (!winner) return 'No winner';
  if (!me) return 'Watched';
  return winner.seat === me.seat ? 'Won' : 'Lost';
}

/** One page of the viewer's finished games, and on request the next. */
export function PastGames({ after }: { after: string | null }) {
  const [{ data }] = useQuery({ query: Past, variables: { after } });
  const [wantsMore, setWantsMore] = useState(false);
  if (!data?.me) return null;
  const { edges, pageInfo } = data.me.games;
  if (edges.length === 0) return <li className="quiet">You have not finished a game yet.</li>;
  return (
    <>
      {edges.map(({ node: game }) => {
        const word = verdict(game, game.result?.winner);
        return (
          <Entry
            key={game.id}
            game={game}
            href={`/games/${game.id}${modes[game.mode].isDropIn ? '' : '/replay'}`}
            note={dates.format(new Date(game.lastChange))}
            deed={word}
            isMarked={word === 'Won'}
          />
        );
      })}
      {wantsMore && <PastGames after={pageInfo.endCursor} />}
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
