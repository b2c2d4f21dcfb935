import type { Mode } from './mode.ts';

export const HowToPlay = ({ mode }: { mode: Mode }) => (
  <ol className="how-to" aria-label="How to play">
    {mode.steps.map((step) => (
      <li key={step}>{step}</li>
    ))}
  </ol>
);
