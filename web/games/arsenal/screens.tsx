import { Seas } from '../battleship/battle/seas.tsx';
import { sidesOf } from '../battleship/sides.ts';
import type { Game } from '../../play/game.ts';
import { Log } from '../../play/hud/log.tsx';
import type { Play, PositionProps, ScreenProps } from '../../modes/mode.ts';
import { ArsenalBattle, trimOf } from './battle/battle.tsx';
import { LevelTwo } from './level-two.tsx';
import { storyOf } from './log.tsx';
import { PlacingWithShop } from './shop.tsx';
import { describeTable, Progress, useUnlocks } from './unlocks.tsx';

const Unlocks = ({ game }: { game: Game }) => (
  <section className="card" aria-label="Unlocks">
    <p className="quiet">{describeTable(game)}</p>
    <Progress earned={useUnlocks()} />
  </section>
);

function Screen({ game, events, story }: ScreenProps) {
  const { state, unready } = sidesOf(game);
  return (
    <>
      {unready ? (
        <PlacingWithShop key={state.level} game={game} mine={unready} />
      ) : (
        <ArsenalBattle game={game} events={events} />
      )}
      <div className="arsenal-notes">
        <Log title="Notices" entries={story} />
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
      <Seas {...props} trim={(waters) => trimOf(state, waters)} />
    </div>
  );
}

export const play: Play = { Screen, storyOf, Position };
