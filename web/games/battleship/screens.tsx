import type { Screens } from '../../modes/mode.ts';
import { Battle, endingOf } from './battle/battle.tsx';
import { Seas } from './battle/seas.tsx';
import { useFiring } from './battle/use-firing.ts';
import { type Game, sidesOf, type Update, type Waters } from './fragments.ts';
import { logOf } from './log.ts';
import { Placing } from './placing/placing.tsx';
import { usePlacing } from './placing/use-placing.ts';
import { useLanded } from './shots/use-landed.ts';

function PlainPlacing({ game, mine }: { game: Game; mine: Waters }) {
  return <Placing game={game} placer={usePlacing(game, mine)} />;
}

function Screen({ game, events }: Update) {
  const { unready } = sidesOf(game);
  const { plainAim, refusal } = useFiring(game);
  const landed = useLanded({ game, events });
  if (unready) return <PlainPlacing game={game} mine={unready} />;
  return <Battle game={game} events={events} landed={landed} aim={plainAim} refusal={refusal} />;
}

export const screens: Screens<Update> = { Screen, logOf, Position: Seas, endingOf };
