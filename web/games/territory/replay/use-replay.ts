import { useEffect, useState } from 'react';
import { useClient, useQuery } from 'urql';
import { graphql, messageOf, RETRY_MS, sleep } from '../../../server/index.ts';
import { useObservable } from '../../../state.ts';
import { useTimeout } from '../../../ui/index.ts';
import { Arena } from '../arena/arena.ts';
import { FrameFields, type Game } from '../fragments.ts';
import { PAGE_FRAMES, RecordedPlayback } from './playback.ts';

const ReplayLength = graphql(`
  query ReplayLength($id: ID!) {
    game(id: $id) {
      state {
        __typename
        ... on TerritoryState {
          replay {
            ticks
          }
        }
      }
    }
  }
`);

const ReplayFrames = graphql(
  `
    query ReplayFrames($id: ID!, $from: Int!, $first: Int!) {
      game(id: $id) {
        state {
          __typename
          ... on TerritoryState {
            replay {
              frames(from: $from, first: $first) {
                ...FrameFields
              }
            }
          }
        }
      }
    }
  `,
  [FrameFields],
);

/** The number of a finished round's last frame. Null if it has no replay; undefined until that is known. */
export function useReplayTicks({ id }: Game): number | null | undefined {
  const [{ data, error }, askAgain] = useQuery({ query: ReplayLength, variables: { id } });
  useTimeout(error ? RETRY_MS : null, askAgain, error);
  const state = data?.game?.state;
  return state?.__typename === 'TerritoryState' ? (state.replay?.ticks ?? null) : undefined;
}

/** `start` sets the playhead going, or puts it somewhere, before anything is loaded. */
export function useReplay(game: Game, ticks: number, start: (playback: RecordedPlayback) => void) {
  const client = useClient();
  const [failure, setFailure] = useState<string | null>(null);

  const [arena] = useState(() => {
    const { id, state, players } = game;
    async function load(from: number) {
      const { data, error } = await client.query(ReplayFrames, { id, from, first: PAGE_FRAMES });
      setFailure(error ? messageOf(error) : null);
      const answer = data?.game?.state;
      if (answer?.__typename === 'TerritoryState' && answer.replay) return answer.replay.frames;
      await sleep(RETRY_MS);
      return null;
    }
    const recorded = { ticks, tickMs: state.tickMs, load };
    const made = new Arena(state.size, (show) => new RecordedPlayback(recorded, show));
    made.setPlayers(players);
    start(made.playback);
    return made;
  });
  useEffect(() => arena.playback.open(), [arena]);

  return { arena, failure, ...useObservable(arena.playback.transport) };
}
