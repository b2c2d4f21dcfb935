import { useState } from 'react';
import { isMyTurn } from '../../../play/game.ts';
import { useFiring } from '../../battleship/battle/use-firing.ts';
import type { Picking } from '../../battleship/board/board.tsx';
import { cellAt, isUnfired, type Point } from '../../battleship/board/cells.ts';
import { type Game, sidesOf, type State } from '../../battleship/fragments.ts';
import { Pattern } from '../art.tsx';

export type Gun = NonNullable<State['arsenal']>['guns'][number];
export type Theme = 'DAY' | 'NIGHT';
export type Gunnery = ReturnType<typeof useGunnery>;

function damageOf({ dayDamage, leastNightDamage, mostNightDamage }: Gun, theme: Theme) {
  const range = theme === 'DAY' ? [dayDamage] : [leastNightDamage, mostNightDamage];
  return `${range.map((damage) => damage.toLocaleString('en')).join('–')} a hit`;
}

export function useGunnery(game: Game) {
  const { state, mine, theirs } = sidesOf(game);
  const { fire, pending, refusal } = useFiring(game);
  const [ship, setShip] = useState<number | null>(null);
  const [weapon, setWeapon] = useState<Gun['weapon']>('MISSILE');
  const [pickedTheme, setTheme] = useState<Theme | null>(null);
  const [pointer, setPointer] = useState<Point | null>(null);
  const [tap, setTap] = useState<{ at: Point; turn: number | null } | null>(null);
  const tapped = tap?.turn === game.turn ? tap.at : null;
  const theme = pickedTheme ?? mine?.arsenal?.theme ?? 'DAY';

  // If the chosen gun cannot fire, the widest missile is used until it can.
  const guns = state.arsenal?.guns ?? [];
  const missiles = guns.filter((each) => each.weapon === 'MISSILE');
  const [widest] = missiles.toSorted((a, b) => b.pattern.length - a.pattern.length);
  const missile = missiles.find((each) => each.ship === ship) ?? widest;
  const gun = guns.find((each) => each.ship === missile?.ship && each.weapon === weapon) ?? missile;

  const covered = ({ row, column }: Point) =>
    (gun?.pattern ?? [])
      .map(({ down, right }) => ({ row: row + down, column: column + right }))
      .filter((at) => isUnfired(theirs?.rows ?? [], at));

  const aim: Picking = {
    pending,
    repeats: tapped !== null,
    canPick: (at) => covered(at).length > 0,
    onPoint: setPointer,
    onPick(at, isByTouch) {
      // A finger's first tap shows the pattern, and its second fires.
      if (isByTouch && !(tapped && cellAt(tapped) === cellAt(at))) {
        setTap({ at, turn: game.turn });
      } else if (gun) {
        fire(at, { ship: gun.ship, weapon: gun.weapon, theme });
        setTap(null);
        // The atomic weapon costs two moves, so it is never left selected.
        setWeapon('MISSILE');
      }
    },
  };

  const target = tapped ?? pointer;
  const pattern = gun && target && isMyTurn(game) && (
    <Pattern points={covered(target)} caption={damageOf(gun, theme)} size={state.size} />
  );
  const isAimed = tapped !== null;
  return { guns, gun, theme, aim, isAimed, pattern, refusal, setShip, setWeapon, setTheme };
}
