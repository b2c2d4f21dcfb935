export const WARDROOM = 'Wardroom';
/** Another build of Wardroom is named by the folder of its checkout. */
export const BUILD_IN = 'Wardroom in ';
export const BOARDGAME = 'boardgame.io';
export const COLYSEUS = 'Colyseus';
export const RELAY = 'Bare ws relay';
export const BROADCAST = 'Bare ws broadcast';
export const NO_PAGES = 'No page';
export const NEW_PAGES = 'Home pages';
export const RELEASED_PAGES = 'Home pages of 0.1.0';
export const HASHING = 'The hashing alone';
export const BARE_SOCKETS = 'Bare sockets';
export const PLAIN_GAMES = 'Plain games';
export const ROUND_ROBIN = 'A round robin with 200 viewers';
