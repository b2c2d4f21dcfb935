import { useClient } from 'urql';
import type { Screens } from '../../modes/mode.ts';
import { Refusal } from '../../ui/index.ts';
import { useArena } from './arena/arena.ts';
import type { Update } from './fragments.ts';
import { LiveView } from './projected.tsx';
import { Replay } from './replay/replay.tsx';
import { PlayerPane, SpectatorPane } from './round/panes.tsx';
import { usePartner } from './round/partner.ts';
import { Result } from './round/result.tsx';
import { RoundBar } from './round/round-bar.tsx';
import { ARROWS, WASD } from './round/steering.ts';

const ALONE = { keys: { ...ARROWS, ...WASD }, keyNames: 'the arrows or WASD' };
const ON_THE_LEFT = { keys: WASD, keyNames: 'WASD' };
const ON_THE_RIGHT = { keys: ARROWS, keyNames: 'the arrows' };

function Screen({ game, events }: Update) {
  const client = useClient();
  const arena = useArena(game);
  const partner = usePartner(game);
  const second = partner && 'seat' in partner ? partner : undefined;
  const seat = game.me?.hasLeft === false ? game.me.seat : undefined;

  if (game.result) {
    const seats = [seat, second?.seat].filter((each) => each !== undefined);
    return <Result game={game} arena={arena} seats={seats} />;
  }
  const shared = { game, events, arena };
  return (
    <div className="round">
      <RoundBar game={game} partner={second?.client} />
      <Refusal message={partner && 'refusal' in partner ? partner.refusal : null} />
      <div className="panes">
        {seat === undefined ? (
          <SpectatorPane game={game} arena={arena} />
        ) : (
          <PlayerPane {...shared} seat={seat} client={client} {...(second ? ON_THE_LEFT : ALONE)} />
        )}
        {second && <PlayerPane {...shared} {...second} {...ON_THE_RIGHT} />}
      </div>
    </div>
  );
}

export const screens: Screens<Update> = { Screen, Replay, LiveView };
