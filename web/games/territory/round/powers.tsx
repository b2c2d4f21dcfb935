import type { PowerUpKind } from '../fragments.ts';

/** Each path is in a box of 24 by 24. */
export const POWERS = {
  BOOST: { name: 'Boost', color: '#b86a00', path: 'M14 4 6.5 13.5H11L10 20l7.5-9.5H13z' },
  SHIELD: {
    name: 'Shield',
    color: '#1668b8',
    path: 'M12 4.5 18 7v5c0 3.6-2.4 6.2-6 7.8C8.4 18.2 6 15.6 6 12V7z',
  },
  SPLASH: {
    name: 'Splash',
    color: '#a52a9c',
    path: 'M12 4c2.8 3.8 5.2 6.8 5.2 10a5.2 5.2 0 0 1-10.4 0c0-3.2 2.4-6.2 5.2-10z',
  },
};

export const PowerIcon = ({ kind }: { kind: PowerUpKind }) => (
  <svg className="power-icon" viewBox="0 0 24 24" aria-hidden>
    <circle cx="12" cy="12" r="12" fill={POWERS[kind].color} />
    <path d={POWERS[kind].path} fill="#fff" />
  </svg>
);
