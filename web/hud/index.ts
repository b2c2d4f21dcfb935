export * from './announcer.tsx';
export * from './banner.tsx';
export * from './countdown.tsx';
export * from './game-menu.tsx';
export * from './log.tsx';
export * from './outcome.tsx';
export * from './who.tsx';
