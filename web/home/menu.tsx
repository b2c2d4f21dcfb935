import { Link } from 'wouter';
import { NameField } from '../account/guest.tsx';
import { QuitButton } from '../account/quit.tsx';
import { LevelButtons } from '../modes/level-buttons.tsx';
import type { Mode } from '../modes/mode.ts';
import { leaderboardPath, pathOf } from '../modes/registry.ts';
import { Refusal } from '../ui/index.ts';
import { useCreateGame } from './use-create-game.ts';

export function Menu({ mode }: { mode: Mode }) {
  const { busy, refusal, quickPlay, playComputer } = useCreateGame(mode);
  const { name, levels, botLevels, isDropIn } = mode;
  return (
    <div className="column menu">
      <NameField />
      <Refusal message={refusal} />
      <LevelButtons
        title="Play the computer"
        hint={levels}
        offered={botLevels}
        disabled={busy}
        onPick={playComputer}
      />
      <div className="column ways">
        <button className="way primary" disabled={busy} onClick={() => void quickPlay()}>
          Quick play{' '}
          <small>{isDropIn ? 'Drop in on a running round' : 'Meet whoever comes next'}</small>
        </button>
        <Link href={`${pathOf(name)}/new`} className="way button">
          Start a game <small>With your own settings</small>
        </Link>
        <Link href="/join" className="way button">
          Play with a code <small>Join a friend’s table</small>
        </Link>
        <Link href="/players" className="way button">
          Challenge <small>A player or a bot</small>
        </Link>
      </div>
      <div className="row minor">
        <Link href={leaderboardPath(name)} className="button grow">
          Leaderboards
        </Link>
        <Link href="/tournaments" className="button grow">
          Tournaments
        </Link>
      </div>
      <div className="row minor">
        <Link href="/bots" className="button grow">
          Your bots
        </Link>
        <Link href="/credits" className="button grow">
          Credits
        </Link>
        <QuitButton />
      </div>
    </div>
  );
}
