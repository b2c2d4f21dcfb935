import { Link } from 'wouter';
import { NameField } from '../account/guest.tsx';
import { QuitButton } from '../account/quit.tsx';
import { Refusal } from '../page/notices.tsx';
import { leaderboardPath } from '../ratings/rating-table.tsx';
import type { Game } from '../play/game.ts';
import { LevelButtons } from '../modes/level-buttons.tsx';
import { modes, pathOf } from '../modes/registry.ts';
import { useCreateGame } from './use-create-game.ts';

export function Menu({ mode }: Pick<Game, 'mode'>) {
  const { busy, refusal, quickPlay, playComputer } = useCreateGame(mode);
  const { levels, isDropIn } = modes[mode];
  return (
    <div className="menu">
      <NameField />
      <Refusal message={refusal} />
      <LevelButtons title="Play the computer" hint={levels} disabled={busy} onPick={playComputer} />
      <div className="ways">
        <button className="way primary" disabled={busy} onClick={() => void quickPlay()}>
          Quick play{' '}
          <small>{isDropIn ? 'Drop in on a running round' : 'Meet whoever comes next'}</small>
        </button>
        <Link href={`${pathOf(mode)}/new`} className="way button">
          Start a game <small>Your settings, your friends</small>
        </Link>
        <Link href="/join" className="way button">
          Play with a code <small>Join a friend’s table</small>
        </Link>
      </div>
      <div className="row minor">
        <Link href={leaderboardPath(mode)} className="button grow">
          Leaderboards
        </Link>
        <Link href="/bots" className="button grow">
          Your bots
        </Link>
      </div>
      <div className="row minor">
        <Link href="/credits" className="button grow">
          Credits
        </Link>
        <QuitButton />
      </div>
    </div>
  );
}
