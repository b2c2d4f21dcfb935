import { Choice, Icon, type IconName, useKeyDown } from '../ui/index.ts';

const SPEEDS = [1, 2, 4].map((value) => ({ value, label: `${value}×` }));

interface Props {
  move: number;
  last: number;
  isPlaying: boolean;
  speed: number;
  onSeek: (move: number) => void;
  onToggle: () => void;
  onSpeed: (speed: number) => void;
}

export function Controls({ move, last, isPlaying, speed, onSeek, onToggle, onSpeed }: Props) {
  const targets: Partial<Record<string, number>> = {
    Home: 0,
    ArrowLeft: move - 1,
    ArrowRight: move + 1,
    End: last,
  };
  useKeyDown((event) => {
    const focus = document.activeElement;
    const target = targets[event.key];
    // A board, the slider and the speeds have their own use for the arrows.
    if (target !== undefined && !event.defaultPrevented && !focus?.matches('input')) onSeek(target);
    else if (event.key === ' ' && !focus?.matches('button, [type=radio]')) onToggle();
    else return;
    event.preventDefault();
  });

  // `aria-disabled`, since a disabled button would lose the focus at either end.
  const step = (icon: IconName, label: string, target: number) => (
    <button
      aria-label={label}
      title={label}
      aria-disabled={target === move || target < 0 || target > last}
      onClick={() => {
        onSeek(target);
      }}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div className="card replay-controls" role="group" aria-label="Replay">
      <div className="row" data-repeats>
        {step('first', 'To the start', 0)}
        {step('previous', 'Previous move', move - 1)}
        <button className="primary" aria-label={isPlaying ? 'Pause' : 'Play'} onClick={onToggle}>
          <Icon name={isPlaying ? 'pause' : 'play'} />
        </button>
        {step('next', 'Next move', move + 1)}
        {step('last', 'To the end', last)}
      </div>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={`${move} of ${last}`}
        max={last}
        value={move}
        onChange={({ target }) => {
          onSeek(target.valueAsNumber);
        }}
      />
      <Choice legend="Speed" isCompact options={SPEEDS} value={speed} onChange={onSpeed} />
    </div>
  );
}
