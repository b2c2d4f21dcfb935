export const WARDROOM = 'Wardroom';
export const BOARDGAME = 'boardgame.io';
export const COLYSEUS = 'Colyseus';
export const RELAY = 'Bare ws relay';
export const BROADCAST = 'Bare ws broadcast';
