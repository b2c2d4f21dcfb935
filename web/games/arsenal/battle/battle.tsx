import type { ReactNode } from 'react';
import { by } from '../../../hud/index.ts';
import { isMyTurn } from '../../../play/game.ts';
import { Battle } from '../../battleship/battle/battle.tsx';
import type { Extras } from '../../battleship/battle/side.tsx';
import {
  type Game,
  sidesOf,
  type State,
  type Update,
  type Waters,
} from '../../battleship/fragments.ts';
import { AtTheGun, Flag } from '../art.tsx';
import { Fleet, Standing } from './fleet.tsx';
import { Guns, THEME_NAMES } from './guns.tsx';
import { useGunnery } from './use-gunnery.tsx';

function endingOf(game: Game): ReactNode {
  const { winner, reason } = game.result ?? {};
  const { boards } = game.state;
  const loser = boards.find(({ seat }) => seat !== winner?.seat);
  if (!winner || !loser) return 'Both were spent, with equal shares of their points left.';
  const isSpent = ({ arsenal, ships }: Waters) =>
    arsenal?.movesLeft === 0 || ships.every(({ sunk, ammo }) => sunk || ammo === 0);
  const [seat, deed] =
    reason === 'PLAYED_OUT'
      ? [winner.seat, loser.shipsAfloat > 0 ? 'took the last point' : 'sank the whole fleet']
      : boards.every(isSpent)
        ? [winner.seat, 'kept the larger share of the points, with both sides spent']
        : [loser.seat, `ran out of ${reason === 'OUT_OF_AMMO' ? 'ammo' : 'moves'}`];
  return by(game, seat, `${deed}.`);
}

const OPENING = 'Day hits harder. After a shot by night, a hit does not show your ship.';

/** With the game's id, the viewer can raise flags. */
export const extrasOf = (state: State, waters: Waters, gameId?: string) => ({
  note: `${waters.shipsAfloat} afloat, ${THEME_NAMES[waters.arsenal?.theme ?? 'DAY']}`,
  above: <Standing arsenal={waters.arsenal} />,
  overlay: waters.ships.map(({ number, cells, flag }) => (
    <Flag key={number} cells={cells} flag={flag} />
  )),
  fleet: <Fleet state={state} waters={waters} gameId={gameId} />,
});

export function ArsenalBattle({ game, events }: Update) {
  const { state, mine, theirs } = sidesOf(game);
  const gunnery = useGunnery(game);
  const isSecondChance = mine?.arsenal?.secondChance;
  const hasShots = events.some(({ __typename }) => __typename === 'ShotFired');
  const isPlaying = mine && !game.result;
  const firing = mine?.ships.find(({ number }) => number === gunnery.gun?.ship);

  function extras(waters: Waters): Extras {
    const isOwn = isPlaying && waters === mine;
    const plain = extrasOf(state, waters, isOwn ? game.id : undefined);
    const willChange = isOwn && (waters.arsenal?.theme ?? 'DAY') !== gunnery.theme;
    return {
      ...plain,
      note: plain.note + (willChange ? ' until you fire' : ''),
      overlay: (
        <>
          {plain.overlay}
          {waters === theirs && gunnery.pattern}
          {waters === mine && firing && <AtTheGun cells={firing.cells} />}
        </>
      ),
    };
  }

  // A spectator's scene follows whoever fired last.
  const shooter = events.findLast((event) => event.__typename === 'ShotFired')?.seat;
  const theme = mine
    ? gunnery.theme
    : state.boards.find(({ seat }) => seat === shooter)?.arsenal?.theme;
  const looks = [
    theme === 'NIGHT' && 'night',
    mine?.arsenal?.theme === 'NIGHT' && 'night-at-home',
    isSecondChance && 'second-chance',
  ];
  return (
    <div className={`arsenal ${looks.filter(Boolean).join(' ')}`}>
      <Battle
        game={game}
        events={events}
        aim={gunnery.aim}
        refusal={gunnery.refusal}
        headline={isSecondChance ? 'Second chance' : undefined}
        detail={
          isSecondChance
            ? 'You missed. The same ship has one free missile.'
            : isMyTurn(game) && !hasShots
              ? OPENING
              : undefined
        }
        isAdvice={!!isSecondChance}
        ending={game.result && endingOf(game)}
        extras={extras}
      >
        {isPlaying && state.phase === 'FIRING' && (
          <Guns state={state} mine={mine} gunnery={gunnery} />
        )}
      </Battle>
    </div>
  );
}
