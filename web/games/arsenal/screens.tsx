import { Seas } from '../battleship/battle/seas.tsx';
import { sidesOf } from '../battleship/sides.ts';
import type { Game } from '../../play/game.ts';
import { Log } from '../../play/hud/log.tsx';
import type { Screens, PositionProps, ScreenProps } from '../../modes/mode.ts';
import { ArsenalBattle, extrasOf } from './battle/battle.tsx';
import { LevelTwo } from './level-two.tsx';
import { logOf } from './log.tsx';
import { PlacingWithShop } from './shop.tsx';
import { describe, Progress, useUnlocks } from './unlocks.tsx';

const Unlocks = ({ game }: { game: Game }) => (
  <section className="card" aria-label="Unlocks">
    <p className="quiet">{describe(game)}</p>
    <Progress earned={useUnlocks()} />
  </section>
);

function Screen({ game, events, log }: ScreenProps) {
  const { state, unready } = sidesOf(game);
  return (
    <>
      {unready ? (
        <PlacingWithShop key={state.level} game={game} mine={unready} />
      ) : (
        <ArsenalBattle game={game} events={events} />
      )}
      <div className="arsenal-notes">
        <Log title="Notices" entries={log} />
        <div>
          <LevelTwo game={game} />
          {/* It asks again once the game is over, since a win may have unlocked something. */}
          <Unlocks key={game.status} game={game} />
        </div>
      </div>
    </>
  );
}

function Position(props: PositionProps) {
  const { state } = sidesOf(props.game);
  return (
    <div className="arsenal">
      <Seas {...props} extras={(waters) => extrasOf(state, waters)} />
    </div>
  );
}

export const screens: Screens = { Screen, logOf, Position };
