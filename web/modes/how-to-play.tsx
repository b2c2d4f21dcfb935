import type { Game } from '../play/game.ts';
import { modes } from './registry.ts';

export const HowToPlay = ({ mode }: Pick<Game, 'mode'>) => (
  <ol className="how-to" aria-label="How to play">
    {modes[mode].steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);
