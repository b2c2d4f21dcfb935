import { Log } from '../../hud/index.ts';
import type { PositionProps, ScreenProps, Screens } from '../../modes/mode.ts';
import { Seas } from '../battleship/battle/seas.tsx';
import { sidesOf, type Update } from '../battleship/fragments.ts';
import { useLanded } from '../battleship/shots/use-landed.ts';
import { ArsenalBattle, extrasOf } from './battle/battle.tsx';
import { LevelTwo } from './level-two.tsx';
import { endingOf, logOf } from './log.tsx';
import { PlacingWithShop } from './shop.tsx';
import { TableUnlocks, useUnlocksAt } from './unlocks.tsx';

function Screen({ game, events, log }: ScreenProps<Update>) {
  const { state, unready } = sidesOf(game);
  const landed = useLanded({ game, events });
  const { earned, gain } = useUnlocksAt(landed.game);
  const logged = log.filter(({ version }) => version <= landed.game.version);
  return (
    <>
      {unready ? (
        <PlacingWithShop key={state.level} game={game} mine={unready} />
      ) : (
        <ArsenalBattle game={game} events={events} landed={landed} gain={gain} />
      )}
      <div className="arsenal-notes">
        <Log title="Notices" entries={logged} />
        <div>
          <LevelTwo game={game} />
          <TableUnlocks game={game} earned={earned} />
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

export const screens: Screens<Update> = { Screen, logOf, Position, endingOf };
