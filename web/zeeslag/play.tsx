import type { Waters } from '../battleship/fragments.ts';
import { Seas } from '../battleship/seas.tsx';
import { sidesOf } from '../battleship/sides.ts';
import { storyOf } from '../battleship/story.ts';
import type { Update } from '../table/game.ts';
import type { Play, PositionProps } from '../table/mode.ts';
import { SpentMine } from './art.tsx';
import { noteOn, ZeeslagBattle } from './battle.tsx';
import { PlacingWithMines } from './mining.tsx';

function Screen({ game, events }: Update) {
  const { unready } = sidesOf(game);
  if (unready) return <PlacingWithMines game={game} mine={unready} />;
  return <ZeeslagBattle game={game} events={events} />;
}

function Position(props: PositionProps) {
  const mines = props.events.filter((event) => event.__typename === 'MineResolved');
  const trim = (waters: Waters) => ({
    note: noteOn(waters),
    overlay: mines.map(
      (mine) => mine.seat !== waters.seat && <SpentMine key={mine.version} {...mine} />,
    ),
  });
  return <Seas {...props} trim={trim} />;
}

export const play: Play = { Screen, storyOf, Position };
