import type { ReactNode } from 'react';
import { isMyTurn } from '../../../play/game.ts';
import { Battle } from '../../battleship/battle/battle.tsx';
import { Report } from '../../battleship/battle/report.tsx';
import type { Extras } from '../../battleship/battle/side.tsx';
import { sidesOf, type State, type Update, type Waters } from '../../battleship/fragments.ts';
import { AtTheGun, Flag } from '../art.tsx';
import { LevelTwoOffer } from '../level-two.tsx';
import { endingOf } from '../log.tsx';
import { TIMEOUTS_THAT_LOSE, turnsIn } from '../turns.ts';
import { Fleet, Standing } from './fleet.tsx';
import { Guns, THEME_NAMES } from './guns.tsx';
import { useGunnery } from './use-gunnery.tsx';

const OPENING = 'Day hits harder. After a shot by night, a hit does not show your ship.';

/** The last two turns. Before a turn that could lose the game on time, the first gives way to a warning. */
function detailOf({ game, events }: Update): ReactNode {
  const turns = turnsIn(events);
  if (turns.length === 0) return isMyTurn(game) ? OPENING : undefined;
  const levelBegan =
    events.findLast(({ __typename }) => __typename === 'LevelStarted')?.version ?? 0;
  const reports = turns
    .filter(({ event }) => event.version > levelBegan)
    .slice(-2)
    .map(({ event, text }) => (
      <Report key={event.version} game={game} seat={event.seat}>
        {text}
      </Report>
    ));
  const own = turns.findLast(({ event }) => event.seat === game.me?.seat);
  if (!isMyTurn(game) || own?.timeouts !== TIMEOUTS_THAT_LOSE - 1) {
    return reports.length > 0 ? reports : undefined;
  }
  return (
    <>
      {reports.at(-1)}
      <strong className="report">A third timeout now loses the game.</strong>
    </>
  );
}

/** With the game's id, the viewer can raise flags. */
export const extrasOf = (state: State, waters: Waters, gameId?: string) => ({
  note: `${waters.shipsAfloat} afloat, ${THEME_NAMES[waters.arsenal?.theme ?? 'DAY']}`,
  above: <Standing arsenal={waters.arsenal} />,
  overlay: waters.ships.map(({ number, cells, flag }) => (
    <Flag key={number} cells={cells} flag={flag} />
  )),
  fleet: <Fleet state={state} waters={waters} gameId={gameId} />,
});

interface Props extends Update {
  landed: Update;
  /** What the win unlocked. */
  gain: string | null;
}

export function ArsenalBattle({ game, events, landed, gain }: Props) {
  const { state, mine, theirs } = sidesOf(landed.game);
  const gunnery = useGunnery(game);
  const isSecondChance = mine?.arsenal?.secondChance;
  const isPlaying = mine && !landed.game.result;
  const firing = mine?.ships.find(({ number }) => number === gunnery.gun?.ship);
  const advice = gunnery.isAimed
    ? 'Tap the same square again to fire.'
    : isSecondChance && 'You missed. The same ship has one free missile.';

  function extras(latest: Waters): Extras {
    const waters = state.boards.find(({ seat }) => seat === latest.seat) ?? latest;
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
        landed={landed}
        aim={gunnery.aim}
        refusal={gunnery.refusal}
        headline={isSecondChance ? 'Second chance' : undefined}
        detail={typeof advice === 'string' ? advice : detailOf(landed)}
        isAdvice={!!advice}
        ending={
          landed.game.result && (
            <>
              {endingOf(landed)} {gain && <strong>{gain}</strong>}
            </>
          )
        }
        extras={extras}
        onBanner={<LevelTwoOffer game={game} />}
      >
        {isPlaying && state.phase === 'FIRING' && (
          <Guns state={state} mine={mine} gunnery={gunnery} />
        )}
      </Battle>
    </div>
  );
}
