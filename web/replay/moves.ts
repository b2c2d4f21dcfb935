import type { LogEntry } from '../modes/mode.ts';
import type { Game, Update } from '../play/game.ts';

/** For each move from 0 (the start), the game's last version before the next move. */
export const versionsOf = (moves: readonly Pick<LogEntry, 'version'>[], lastVersion: number) => [
  ...moves.map(({ version }) => version - 1),
  lastVersion,
];

/** The move that a link or a control asks for, or the nearest that the game has. */
export const clampMove = (asked: string | number | undefined, last: number) =>
  Math.max(0, Math.min(last, Math.floor(Number(asked)) || 0));

export function rewindTo({ game, events }: Update, version: number, state: Game['state']): Update {
  const leftLater = (seat: number) =>
    events.some(
      (event) =>
        event.__typename === 'PlayerLeft' && event.seat === seat && event.version > version,
    );
  const players = game.players.map((player) => ({
    ...player,
    hasLeft: player.hasLeft && !leftLater(player.seat),
  }));
  return {
    game: { ...game, version, state, players, result: null },
    events: events.filter((event) => event.version <= version),
  };
}
