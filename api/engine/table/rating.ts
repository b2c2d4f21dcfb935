// Which games count toward the ratings, and how their players finished.
import { type Game, isOver, type Player, rulesOf } from './game.ts';

/** A seat's finish. A higher score is a better place, and equal scores share one. */
export interface Finish {
  readonly accountId: string;
  readonly score: number;
  readonly isWinner: boolean;
}

/** Nobody is a guest, and nobody could lose on purpose to a player of their own. */
function areRivals(players: readonly Player[]): boolean {
  const owners = players.filter(({ botLevel }) => !botLevel).map(({ ownerId }) => ownerId);
  return !owners.includes(null) && new Set(owners).size === owners.length;
}

const lostOnTime = (game: Game) => rulesOf(game).lostOnTime?.(game.position) ?? [];

/** Everyone else has left or gone idle, and left the game to the house. That must not spare a loss. */
function isForfeited(game: Game): boolean {
  const { players, status, result } = game;
  if (lostOnTime(game).length > 0) return false;
  const people = players.filter(({ botLevel }) => !botLevel);
  if (status !== 'ABORTED' || result?.winner !== null) return false;
  if (people.length === 0 || people.length === players.length) return false;
  return result.reason === 'TIMED_OUT' || people.every(({ hasLeft }) => hasLeft);
}

/** Someone left, or lost on time, before their first move. They may never have been there. */
function hadNoShow(game: Game): boolean {
  const { players, result } = game;
  const late = lostOnTime(game);
  const ranOut = (seat: number) =>
    late.length > 0
      ? late.includes(seat)
      : result?.reason === 'TIMED_OUT' && seat !== result.winner;
  return players.some(
    ({ seat, botLevel, hasLeft, hasMoved }) => !botLevel && !hasMoved && (hasLeft || ranOut(seat)),
  );
}

/** It was stopped, and nobody is to blame. */
const hasNoVerdict = (game: Game) =>
  game.status === 'ABORTED' &&
  game.result?.winner === null &&
  lostOnTime(game).length === 0 &&
  !isForfeited(game);

/** Until the game is over, this is how it stands: a later player, or no verdict, can change it. */
export function isRated(game: Game): boolean {
  const { config, players, status } = game;
  if (!areRivals(players) || !rulesOf(game).isStandard(config.settings)) return false;
  if (hadNoShow(game) || hasNoVerdict(game)) return false;
  const late = lostOnTime(game).length;
  if (late === players.length && late > 0) return false;
  const isOneSided = players.every(({ accountId }) => accountId === players[0]?.accountId);
  return !isOneSided || !(status === 'STARTED' || isOver(game));
}

/** Unless the mode has scores of its own, the winner leads, and those who left come last. */
export function finishesOf(game: Game): Finish[] {
  const rules = rulesOf(game);
  return game.players.map(({ accountId, seat, botLevel, hasLeft }) => {
    const isWinner = seat === game.result?.winner;
    const score = rules.finalScore?.(game.position, seat) ?? Number(isWinner);
    const isLast = hasLeft || lostOnTime(game).includes(seat) || (!botLevel && isForfeited(game));
    return { accountId, isWinner, score: isLast ? -1 : score };
  });
}

/** Those who finished below someone else, as a rating would count it. */
export function losersOf(game: Game): Player[] {
  const winner = game.result?.winner;
  if (winner) return game.players.filter(({ seat }) => seat !== winner);
  if (hasNoVerdict(game)) return [];
  const scores = finishesOf(game).map(({ score }) => score);
  const best = Math.max(...scores);
  return game.players.filter((_, index) => scores[index] !== best);
}
