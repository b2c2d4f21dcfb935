export const WARDROOM = 'Wardroom';
/** Another build of Wardroom is named by the folder of its checkout. */
export const BUILD_IN = 'Wardroom in ';
export const BOARDGAME = 'boardgame.io';
export const COLYSEUS = 'Colyseus';
export const RELAY = 'Bare ws relay';
export const BROADCAST = 'Bare ws broadcast';
