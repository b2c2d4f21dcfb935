// A twin is a game or an event that differs from the real one only in what a seat may not know.
import { isOver } from '../../../api/engine/table/game.ts';
import { cellsWhere, EMPTY } from '../../../api/games/battleship/rules/chart.ts';
import { isSunk } from '../../../api/games/battleship/rules/waters.ts';

/** Each cell of a hidden ship that is not hit yet goes to the next cell that was not fired at. */
function movedFleet({ fleet, chart }, conditions) {
  const open = cellsWhere(chart, (mark) => mark === EMPTY);
  const moved = (cell) =>
    open.includes(cell) ? open[(open.indexOf(cell) + 1) % open.length] : cell;
  return fleet.map((ship, index) =>
    isSunk(chart, ship) || conditions?.[index].isShown
      ? ship
      : { ...ship, cells: ship.cells.map(moved) },
  );
}

const otherCell = (cell) => (cell === 'A1' ? 'A2' : 'A1');

/** In Sealed Bids, the others hold and have bid other cards. */
function twinBids(state, seat) {
  const other = (card) => (card === null ? null : (card % 9) + 1);
  const players = state.players.map((each) =>
    each.seat === seat ? each : { ...each, hand: each.hand.map(other), bid: other(each.bid) },
  );
  return { ...state, players };
}

function twinPosition(position, seat) {
  if (position.state) return { ...position, state: twinBids(position.state, seat) };
  const { waters, magazines, standings, setup } = position;
  if (!waters || setup.sandbox) return position;
  const ofOthers = (pair, change) =>
    pair?.map((own, index) => (index + 1 === seat ? own : { ...own, ...change(own, index) }));
  return {
    ...position,
    waters: ofOthers(waters, (own, index) => ({
      fleet: movedFleet(own, standings?.[index].conditions),
    })),
    magazines: ofOthers(magazines, ({ mines, mineReports }) => ({
      mines: mines.map((cell, index) => (index < mineReports.length ? cell : otherCell(cell))),
    })),
    standings: ofOthers(standings, ({ conditions }) => ({
      // Everyone can tell when a player has nothing left to fire.
      conditions: conditions.map((each) => ({ ...each, ammo: each.ammo * 2 })),
    })),
  };
}

export function twinOf(game, seat) {
  if (isOver(game)) return game;
  const config = { ...game.config, seed: '00'.repeat(32) };
  return { ...game, config, position: twinPosition(game.position, seat) };
}

export function twinEvent(event, seat) {
  const { fact } = event;
  if (fact.state) return { ...event, fact: { ...fact, state: twinBids(fact.state, seat) } };
  if (fact.type === 'MovePlayed') {
    const other = fact.seat !== seat && { move: 'other', input: { card: 0 } };
    return { ...event, fact: { ...fact, ...other, patch: [] } };
  }
  if (fact.type !== 'ShipsPlaced' || fact.seat === seat) return event;
  return { ...event, fact: { ...fact, fleet: [], mines: fact.mines?.map(otherCell) } };
}
