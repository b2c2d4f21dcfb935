// One game of Battleship, played and checked in the same way on every server.
import { fleetWithShots } from './fleets.js';
import { markAt } from './waters.js';

const MARKS = { MISS: 'o', HIT: 'X', SUNK: '#' };

function check(holds, fault, view) {
  if (!holds) throw new Error(`${fault}: ${JSON.stringify(view)}`);
}

function checkShot(view, { target, outcome }, isMine) {
  check(view.shot.target === target, 'A view holds another shot than the last', view);
  check(view.shot.outcome === outcome, 'An outcome does not fit the fleet', view);
  const struck = isMine ? view.theirs : view.mine;
  check(markAt(struck, target) === MARKS[outcome], 'A board does not show the shot', view);
}

export const atOnce = (fire) => fire(performance.now());

/**
 * A table is one server's way to play. `begin(fleets, onView)` starts a game for players 0 and 1,
 * and `fire(player, target)` shoots. Once the firing has begun, the table passes on each player's
 * views as `{ mine, theirs, shot, isMyTurn, isOver, hasWon }`, with the boards as rows.
 *
 * `schedule` is given the next shot, to call with the time when it was due. `onMove` is told the
 * milliseconds from then to the opponent's view, and that time.
 */
export async function playDuel(table, { onMove = () => {}, schedule = atOnce, misses } = {}) {
  const fleets = [fleetWithShots(misses), fleetWithShots(misses)];
  const left = [fleets[1].shots.slice(), fleets[0].shots.slice()];
  const moves = [];
  const seen = [0, 0];
  let playing = 2;
  let end;
  const ended = new Promise((resolve) => (end = resolve));

  function onView(player, view) {
    if (view.shot) {
      const move = moves[seen[player]++];
      checkShot(view, move.shot, move.player === player);
      if (move.player !== player) onMove(performance.now() - move.due, move.due);
      check(view.isOver === move.wins, 'The game ends with another shot than it should', view);
      check(view.hasWon === (move.wins && move.player === player), 'The winner is wrong', view);
    }
    if (view.isOver) {
      check(view.shot, 'The game ended without a shot', view);
      if (--playing === 0) end();
      return;
    }
    check(!view.theirs.some((row) => row.includes('S')), 'A hidden ship shows', view);
    if (!view.isMyTurn) return;
    schedule((due) => {
      const shot = left[player].shift();
      moves.push({ player, shot, due, wins: left[player].length === 0 });
      table.fire(player, shot.target);
    });
  }

  const ships = fleets.map((fleet) => fleet.ships);
  await table.begin(ships, onView);
  await ended;
}
