import type { Game } from './game.ts';
import { modes } from './modes.ts';

export const HowToPlay = ({ mode }: Pick<Game, 'mode'>) => (
  <ol className="how-to" aria-label="How to play">
    {modes[mode].steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);
