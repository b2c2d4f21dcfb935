// From a game's state in the API back to the view that a house bot decides from.
import { balanceFor, type Outfit } from '../arsenal/rules/balance.ts';
import type { TableView } from '../arsenal/rules/view.ts';
import type { BoardView, View as SeaView } from './rules/view.ts';
import type { View as LudoView } from '../ludo/rules/view.ts';
import type { Seat, Tagged } from '../../engine/rules.ts';

const BOARD = `
  seat ready rows shipsAfloat torpedoes mines
  mineReports { target effect damaged }
  ships { number name cells sunk hitPoints ammo flag isShown }
  arsenal { points startingPoints movesLeft theme weapons secondChance wantsLevelTwo }`;

export const STATE = `
  type: __typename
  ... on BattleshipState {
    phase size level minesPerPlayer torpedoesPerLoss
    shipClasses { name shape required price }
    boards { ${BOARD} }
    arsenal {
      unlocks coins firstSeat
      outfits { name hitPoints ammo }
      guns { ship weapon moves pattern { down right } dayDamage leastNightDamage mostNightDamage }
    }
  }
  ... on LudoState {
    dice
    houseRules { sixToEnter sixRollsAgain exactFinish }
    pieces { name seat step }
  }
  ... on TerritoryState { size }`;

interface SeaState extends Pick<SeaView, 'type' | 'phase' | 'size' | 'shipClasses' | 'boards'> {
  readonly arsenal:
    (Omit<TableView, 'balance'> & { coins: number; outfits: (Outfit & { name: string })[] }) | null;
}

type LudoState = Omit<LudoView, 'mover'>;

export type State =
  SeaState | LudoState | { readonly type: 'TerritoryState'; readonly size: number };

function seaView({ arsenal, ...state }: SeaState, seat: Seat) {
  const ships = Object.fromEntries(arsenal?.outfits.map((each) => [each.name, each]) ?? []);
  const isMine = (board: BoardView) => board.seat === seat;
  return {
    ...state,
    myBoard: state.boards.find(isMine),
    enemyBoard: state.boards.find((board) => !isMine(board)),
    myTurn: state.phase === 'FIRING',
    arsenal: arsenal && {
      ...arsenal,
      balance: { ...balanceFor(state.size), coins: arsenal.coins, ships },
    },
  };
}

const ludoView = (state: LudoState, seat: Seat): LudoView => ({
  ...state,
  pieces: state.pieces.map((piece) => ({ ...piece, number: Number(piece.name.slice(1)) })),
  mover: seat,
});

/** For a seat that the game waits for. */
export const viewOf = (state: SeaState | LudoState, seat: Seat): Tagged =>
  state.type === 'LudoState' ? ludoView(state, seat) : seaView(state, seat);
