import { Log } from '../../hud/index.ts';
import type { PositionProps, ScreenProps, Screens } from '../../modes/mode.ts';
import { Seas } from '../battleship/battle/seas.tsx';
import { type Game, sidesOf, type Update } from '../battleship/fragments.ts';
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

function Screen({ game, events, log }: ScreenProps<Update>) {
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

const Position = (props: PositionProps<Update>) => (
  <div className="arsenal">
    <Seas {...props} extras={(waters) => extrasOf(props.game.state, waters)} />
  </div>
);

export const screens: Screens<Update> = { Screen, logOf, Position };
