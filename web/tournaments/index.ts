// What the other pages mount. It is part of the home page's weight; pages.tsx is loaded on demand.
export { GoToTournamentGame } from './go-to-game.tsx';
export { TournamentBanner } from './banner.tsx';
