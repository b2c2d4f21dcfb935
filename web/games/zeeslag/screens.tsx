import type { PositionProps, ScreenProps, Screens } from '../../modes/mode.ts';
import { endingOf } from '../battleship/battle/battle.tsx';
import { Seas } from '../battleship/battle/seas.tsx';
import { sidesOf, type Update, type Waters } from '../battleship/fragments.ts';
import { SpentMine } from './art.tsx';
import { noteOn, ZeeslagBattle } from './battle.tsx';
import { logOf } from './log.ts';
import { PlacingWithMines } from './mining.tsx';

function Screen({ game, events, log }: ScreenProps<Update>) {
  const { unready } = sidesOf(game);
  if (unready) return <PlacingWithMines game={game} mine={unready} />;
  return <ZeeslagBattle game={game} events={events} log={log} />;
}

function Position(props: PositionProps<Update>) {
  const mines = props.events.filter((event) => event.__typename === 'MineResolved');
  const extras = (waters: Waters) => ({
    note: noteOn(waters),
    overlay: mines.map(
      (mine) => mine.seat !== waters.seat && <SpentMine key={mine.version} {...mine} />,
    ),
  });
  return <Seas {...props} extras={extras} />;
}

export const screens: Screens<Update> = { Screen, logOf, Position, endingOf };
