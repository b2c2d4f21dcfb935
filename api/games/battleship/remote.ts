// From a game's state in the API back to the view that a house bot decides from.
import type { Seat, Tagged } from '../../engine/vocabulary.ts';
import { balanceFor, type Outfit } from '../arsenal/rules/balance.ts';
import type { TableView } from '../arsenal/rules/view.ts';
import type { GameModule } from '../game-module.ts';
import type { AskedShip } from './rules/layout.ts';
import type { BoardView, View as SeaView } from './rules/view.ts';

const BOARD = `
  seat ready rows shipsAfloat torpedoes mines
  mineReports { target effect damaged }
  ships { number name cells sunk hitPoints ammo flag isShown }
  arsenal { points startingPoints movesLeft theme weapons secondChance wantsLevelTwo }`;

const STATE = `
  ... on BattleshipState {
    phase size level minesPerPlayer torpedoesPerLoss
    shipClasses { name shape required price }
    boards { ${BOARD} }
    arsenal {
      unlocks coins firstSeat
      outfits { name hitPoints ammo }
      guns { ship weapon moves pattern { down right } dayDamage leastNightDamage mostNightDamage }
    }
  }`;

interface SeaState extends Pick<SeaView, 'type' | 'phase' | 'size' | 'shipClasses' | 'boards'> {
  readonly arsenal:
    (Omit<TableView, 'balance'> & { coins: number; outfits: (Outfit & { name: string })[] }) | null;
}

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

export const remote: GameModule['remote'] = {
  state: STATE,
  view: seaView,
  mutation({ type, ships, ...input }: Tagged & { readonly ships?: readonly AskedShip[] }) {
    const inputType = `${type.charAt(0).toUpperCase()}${type.slice(1)}Input`;
    return [
      type,
      inputType,
      { ...input, ships: ships?.map(({ name, cells }) => ({ name, cells })) },
    ];
  },
  against: (level) => ({ houseBots: [level] }),
};
