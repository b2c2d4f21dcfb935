/** Outlines in a box of 24 by 24. */
const PATHS = {
  music:
    'M9 17V6l10-2v11M9 17a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0m10-2a2.5 2.5 0 1 1-5 0 2.5 2.5 0 0 1 5 0',
  speaker: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9q2.3 3 0 6m3-8.5q4.2 5.5 0 11',
  moon: 'M10 4.5a8 8 0 1 0 9.5 9.5A7.3 7.3 0 0 1 10 4.5z',
  sun: 'M8.5 12a3.5 3.5 0 1 0 7 0 3.5 3.5 0 0 0-7 0M12 3v2.5m0 13V21m9-9h-2.5m-13 0H3m2.6-6.4 1.8 1.8m9.2 9.2 1.8 1.8m0-12.8-1.8 1.8m-9.2 9.2-1.8 1.8',
  first: 'M6 6v12M18 6l-8 6 8 6z',
  previous: 'M15 6l-6 6 6 6',
  play: 'M8 5.5v13l10-6.5z',
  pause: 'M9 6v12m6-12v12',
  next: 'M9 6l6 6-6 6',
  last: 'M18 6v12M6 6l8 6-8 6z',
};

export type IconName = keyof typeof PATHS;

export const Icon = ({ name, isCrossedOut }: { name: IconName; isCrossedOut?: boolean }) => (
  <svg className="ui-icon" viewBox="0 0 24 24" aria-hidden>
    <path d={PATHS[name]} />
    {isCrossedOut && <path d="M3 3l18 18" />}
  </svg>
);
