import { useSubscription } from 'urql';
import { modeOf } from '../modes/registry.ts';
import { graphql } from '../server/index.ts';
import type { Game } from './game.ts';

const OfflineSeats = graphql(`
  subscription OfflineSeats($gameId: ID!) {
    offlineSeats(gameId: $gameId)
  }
`);

/** The other players who have gone offline. In a drop-in game nobody waits for them. */
export function useOfflinePlayers(game: Game): Game['players'] {
  const pause = game.result !== null || !!modeOf(game).isDropIn;
  const [{ data }] = useSubscription({
    query: OfflineSeats,
    variables: { gameId: game.id },
    pause,
  });
  const seats = pause ? [] : (data?.offlineSeats ?? []);
  return game.players.filter(({ seat }) => seats.includes(seat) && seat !== game.me?.seat);
}
