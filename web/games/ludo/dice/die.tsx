import { useSound } from '../../../sound/effects.ts';
import { DieFace } from '../board/art.tsx';
import { paint } from '../board/squares.ts';
import type { Update } from '../fragments.ts';
import { DIE } from '../sounds.ts';

interface Props extends Pick<Update, 'events'> {
  /** Given while the viewer may roll. */
  onRoll?: () => void;
}

/** It shows the latest roll, in the color of whoever made it. */
export function Die({ events, onRoll }: Props) {
  const roll = events.findLast((event) => event.__typename === 'DiceRolled');
  useSound(DIE, roll?.version ?? 0);
  return (
    <button
      className={`die ${paint(roll?.seat ?? 0)}`}
      aria-label="Roll the die"
      aria-disabled={!onRoll}
      onClick={onRoll}
    >
      <svg key={roll?.version} viewBox="-2.1 -2.1 4.2 4.2" aria-hidden>
        <DieFace value={roll?.value} />
      </svg>
      <span aria-hidden>
        Roll <kbd>R</kbd>
      </span>
    </button>
  );
}
