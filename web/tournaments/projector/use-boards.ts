import { useState } from 'react';
import { modeOf } from '../../modes/registry.ts';
import { account } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import type { Pairing, Tournament } from '../tournament.ts';
import { type Board, NO_BOARDS, rotate, withStatus } from './rotation.ts';

/** The games that are being played, the leaders' first. */
function currentGames({ standings, currentPairings }: Tournament, leftOutId?: string): string[] {
  const ranks = new Map(standings.map(({ account: { id }, rank }) => [id, rank]));
  const rankSum = ({ firstId, secondId }: Pairing) =>
    (ranks.get(firstId) ?? 0) + (ranks.get(secondId ?? '') ?? 0);
  return currentPairings
    .filter(({ firstId, secondId }) => firstId !== leftOutId && secondId !== leftOutId)
    .toSorted((a, b) => rankSum(a) - rankSum(b))
    .flatMap(({ gameId }) => gameId ?? []);
}

export function useBoards(tournament: Tournament) {
  const { status, format, games } = tournament;
  const me = useObservable(account);
  const [wasOver] = useState(status === 'FINISHED');
  const [rotation, setRotation] = useState(NO_BOARDS);
  // A game in real time has no secrets.
  const { isDropIn } = modeOf(tournament);
  const ended = games?.edges.map(({ node }) => node.id) ?? [];

  function offered(): string[] {
    if (status === 'RUNNING')
      return [...currentGames(tournament, isDropIn ? undefined : me?.id), ...ended];
    if (status !== 'FINISHED' || wasOver) return [];
    // Only a final is worth keeping the podium waiting, unless the room has seen no game at all.
    return rotation === NO_BOARDS ? ended : ended.slice(0, format === 'KNOCKOUT' ? 1 : 0);
  }
  const rotated = rotate(rotation, offered());
  if (rotated !== rotation) setRotation(rotated);

  return {
    boards: rotated.boards,
    report: (board: Board) => {
      setRotation((current) => withStatus(current, board));
    },
  };
}
