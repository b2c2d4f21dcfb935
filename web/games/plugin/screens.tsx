import { Banner, Log, Outcome } from '../../hud/index.ts';
import type { PositionProps, ScreenProps, Screens } from '../../modes/mode.ts';
import { nameIn } from '../../play/game.ts';
import { type Effect, useSound } from '../../sound/effects.ts';
import { Name, Refusal } from '../../ui/index.ts';
import type { Game, Update } from './fragments.ts';
import { endingOf, logOf, movesIn, namesOf } from './log.tsx';
import { PlayArea } from './play-area.tsx';
import { Badge } from './players.tsx';
import { usePlay } from './use-play.ts';

const MOVE: Effect = [{ wave: 'triangle', hz: 420, toHz: 260, length: 0.1, gain: 0.2 }];

function headline(game: Game, isDue: boolean) {
  const { toAct } = game.state;
  const [seat = 0] = toAct;
  if (isDue) return 'Your turn';
  if (toAct.length > 1) return `Waiting for ${toAct.length} players`;
  return (
    <>
      <Badge game={game} seat={seat} /> <Name>{nameIn(game, seat)}</Name>’s turn
    </>
  );
}

function Screen({ log, ...update }: ScreenProps<Update>) {
  const { game, events } = update;
  const { isDue, play, pending, refusal } = usePlay(update);
  useSound(MOVE, movesIn(events).length);

  const { me, state } = game;
  const others = state.toAct.filter((seat) => seat !== me?.seat);
  const latest = log.at(-1)?.text;
  const opening = me && (
    <>
      You have seat <Badge game={game} seat={me.seat} />.
    </>
  );
  const detail = (
    <>
      {latest ?? opening ?? 'Nobody has moved yet.'}{' '}
      {state.toAct.length > 1 && (
        <>
          {isDue ? 'Also' : 'Still'} to move: {namesOf(game, others)}.
        </>
      )}
    </>
  );
  return (
    <>
      {game.result ? (
        <Outcome game={game} ending={endingOf(update) ?? latest} />
      ) : (
        <Banner
          headline={headline(game, isDue)}
          detail={detail}
          isDue={isDue}
          deadline={game.deadline}
        />
      )}
      <Refusal message={refusal} />
      <PlayArea update={update} pending={pending} onPlay={play}>
        {log.length > 0 && <Log title="Moves" entries={log} />}
      </PlayArea>
    </>
  );
}

const Position = ({ game, events }: PositionProps<Update>) => (
  <PlayArea update={{ game, events }} />
);

export const screens: Screens<Update> = { Screen, logOf, Position, endingOf };
