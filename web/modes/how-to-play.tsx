import type { Mode } from './mode.ts';

export const HowToPlay = ({ mode: { steps: Steps } }: { mode: Mode }) =>
  typeof Steps === 'function' ? (
    <Steps />
  ) : (
    <ol className="how-to" aria-label="How to play">
      {Steps.map((step) => (
        <li key={step}>{step}</li>
      ))}
    </ol>
  );
