import { randomUUID } from 'node:crypto';

/*
 * Who may call each root field. A rule gives the outcome for each viewer: an error's code, `SEES`
 * for an answer that names the table or the tournament, or `BLIND` for one that does not.
 */

const outcomes = (player, opponent, spectator, stranger, nobody, nobodyAtPrivate = nobody) => ({
  player,
  opponent,
  spectator,
  stranger,
  nobody,
  nobodyAtPrivate,
  organizer: stranger,
  // The private table of one's own bot is like a public one.
  owner: spectator,
});

const [SEES, BLIND] = ['SEES', 'BLIND'];
const [FORBIDDEN, NOT_FOUND, NO_TOKEN] = ['FORBIDDEN', 'NOT_FOUND', 'UNAUTHENTICATED'];

const ANYONE = outcomes(BLIND, BLIND, BLIND, BLIND, BLIND);
const SIGNED_IN = outcomes(BLIND, BLIND, BLIND, BLIND, NO_TOKEN);
const IF_PUBLIC = outcomes(SEES, SEES, SEES, BLIND, SEES, BLIND);
/** Lists of public games leave a private one out, whoever asks. */
const IF_LISTED = { ...IF_PUBLIC, owner: BLIND };
const SEATED = outcomes(SEES, SEES, FORBIDDEN, NOT_FOUND, NO_TOKEN);
const IN_TURN = { ...SEATED, opponent: 'NOT_YOUR_TURN' };
const HOST = { ...SEATED, opponent: FORBIDDEN };

const WATCHED = outcomes(SEES, SEES, SEES, NOT_FOUND, SEES, NOT_FOUND);
const WATCHED_UNNAMED = outcomes(BLIND, BLIND, BLIND, NOT_FOUND, BLIND, NOT_FOUND);
const BY_CODE = outcomes(SEES, SEES, SEES, SEES, NO_TOKEN);

const ORGANIZER = {
  ...outcomes(FORBIDDEN, FORBIDDEN, FORBIDDEN, NOT_FOUND, NO_TOKEN),
  organizer: SEES,
};
const withOrganizer = (rule) => ({ ...rule, organizer: SEES });

const refused = (code) => outcomes(code, code, code, code, code);
const NO_PASSWORD = outcomes(FORBIDDEN, FORBIDDEN, FORBIDDEN, FORBIDDEN, NO_TOKEN);

const none = () => ({});
const given = (input) => () => ({ input });
const asOperator = (input) => given({ adminToken: 'a guess at the secret', ...input });
const atTable =
  (more) =>
  ({ gameId }) => ({ input: { gameId, ...more } });
const byId = ({ gameId }) => ({ gameId });
const inTournament =
  (more) =>
  ({ tournamentId }) => ({ input: { tournamentId, ...more } });
const byTournamentId = ({ tournamentId }) => ({ id: tournamentId });
const newName = (more) => () => ({ input: { username: randomUUID().slice(0, 8), ...more } });

export const CREDENTIALS = { username: 'Ada', password: 'long enough' };

/** Each case is the scene from the stage, the variables for it, the rule, and any inner arguments. */
// prettier-ignore
export const CALLS = {
  'Query.now': [[null, none, ANYONE]],
  'Query.modes': [[null, none, ANYONE]],
  'Query.me': [['waiting', none, outcomes(SEES, SEES, BLIND, BLIND, BLIND)]],
  'Query.account': [
    ['waiting', () => ({ username: 'Ann' }), IF_PUBLIC],
    ['over', () => ({ username: 'Ann' }), IF_PUBLIC, { 'Account.games': '(order: ENDED)' }],
    ['challenged', () => ({ username: 'Bob' }), { ...ANYONE, opponent: SEES }],
  ],
  'Query.tokenHolder': [['waiting', () => ({ token: 'a guess' }), ANYONE]],
  'Query.onlineBots': [['waiting', none, IF_PUBLIC]],
  'Query.game': [
    ['firing', ({ gameId }) => ({ id: gameId }), IF_PUBLIC],
    ['tournamentGame', ({ gameId }) => ({ id: gameId }), withOrganizer(IF_PUBLIC)],
  ],
  'Query.games': [
    ['waiting', () => ({ first: 1 }), IF_LISTED],
    ['over', () => ({ order: 'ENDED' }), IF_LISTED],
    ['waiting', () => ({ onlyJoinable: true }), { ...IF_LISTED, player: BLIND, opponent: BLIND }],
  ],
  'Query.gameByCode': [
    ['waiting', ({ code }) => ({ code }), outcomes(SEES, SEES, SEES, SEES, SEES)],
    ['placing', ({ code }) => ({ code }), IF_PUBLIC],
  ],
  'Query.leaderboard': [['over', () => ({ mode: 'BATTLESHIP' }), IF_PUBLIC]],
  'Query.tournament': [['entered', byTournamentId, withOrganizer(IF_PUBLIC)]],
  'Query.tournamentByCode': [['entered', ({ code }) => ({ code }), outcomes(SEES, SEES, SEES, SEES, SEES)]],
  'Query.tournaments': [
    ['entered', none, withOrganizer(IF_PUBLIC)],
    ['entered', () => ({ onlyMine: true }), { ...ANYONE, player: SEES, opponent: SEES, organizer: SEES, owner: SEES }],
  ],
  'Query.highScores': [[null, none, ANYONE]],
  'Query.countsForHighScores': [[null, none, ANYONE]],

  'Mutation.signInAsGuest': [[null, newName(), ANYONE]],
  'Mutation.register': [[null, newName({ password: CREDENTIALS.password }), ANYONE]],
  'Mutation.signIn': [[null, given(CREDENTIALS), ANYONE]],
  'Mutation.signOut': [[null, none, SIGNED_IN]],
  'Mutation.createBot': [[null, newName(), { ...SIGNED_IN, player: FORBIDDEN, opponent: FORBIDDEN }]],
  'Mutation.signOutEverywhere': [[null, none, SIGNED_IN]],
  'Mutation.changePassword': [[null, given({ oldPassword: 'none so far', newPassword: 'long enough' }), NO_PASSWORD]],
  'Mutation.resetPassword': [[null, given({ code: 'a guess', newPassword: 'long enough' }), refused(NO_TOKEN)]],
  'Mutation.deleteAccount': [
    [null, given({}), { ...SIGNED_IN, player: FORBIDDEN, opponent: FORBIDDEN }],
    [null, given({ bot: 'Ann' }), { ...NO_PASSWORD, owner: BLIND }],
  ],
  'Mutation.adminResetPassword': [[null, asOperator({ account: 'Ann' }), refused(FORBIDDEN)]],
  'Mutation.adminRename': [[null, asOperator({ account: 'Ann', newName: 'Anna' }), refused(FORBIDDEN)]],
  'Mutation.adminRemove': [[null, asOperator({ account: 'Ann' }), refused(FORBIDDEN)]],
  'Mutation.adminAbort': [['firing', ({ gameId }) => asOperator({ game: gameId })(), refused(FORBIDDEN)]],
  'Mutation.blockAccount': [[null, given({ username: 'EasyBot' }), SIGNED_IN]],
  'Mutation.unblockAccount': [[null, given({ username: 'EasyBot' }), SIGNED_IN]],
  'Mutation.createGame': [[null, given({ mode: 'LUDO' }), SIGNED_IN]],
  'Mutation.quickPlay': [['waiting', given({ mode: 'LUDO' }), { ...outcomes(SEES, SEES, SEES, BLIND, NO_TOKEN), owner: BLIND }]],
  'Mutation.joinGame': [
    ['waiting', atTable(), outcomes(SEES, SEES, SEES, NOT_FOUND, NO_TOKEN)],
    ['waiting', ({ code }) => ({ input: { code } }), BY_CODE],
    ['placing', atTable(), outcomes(SEES, SEES, 'GAME_FULL', NOT_FOUND, NO_TOKEN)],
    ['challenged', atTable(), outcomes(SEES, SEES, 'GAME_FULL', NOT_FOUND, NO_TOKEN)],
  ],
  'Mutation.declineInvitation': [['challenged', atTable(), { ...SEATED, player: FORBIDDEN }]],
  'Mutation.addHouseBot': [['waiting', atTable({ level: 'EASY' }), HOST]],
  'Mutation.startGame': [['waiting', atTable(), HOST]],
  'Mutation.leaveGame': [['placing', atTable(), SEATED]],
  'Mutation.rematch': [['over', atTable(), SEATED]],
  'Mutation.placeShips': [['placing', atTable({ random: true }), SEATED]],
  'Mutation.fire': [['firing', atTable({ target: 'A1' }), IN_TURN]],
  'Mutation.fireTorpedo': [['zeeslag', atTable({ through: 'A1', direction: 'RIGHT' }), IN_TURN]],
  'Mutation.setFlag': [['arsenal', atTable({ ship: 1, color: 'red' }), SEATED]],
  'Mutation.resetGame': [['arsenal', atTable(), SEATED]],
  'Mutation.cancelReset': [['arsenal', atTable(), SEATED]],
  'Mutation.rollDice': [['ludo', atTable(), IN_TURN]],
  'Mutation.move': [['rolled', atTable({ piece: 'B1' }), IN_TURN]],
  'Mutation.play': [
    ['firing', atTable({ move: 'fire', input: { target: 'A1' } }), IN_TURN],
    ['round', atTable({ move: 'steer', input: { direction: 'UP' } }), SEATED],
    ['bidding', atTable({ move: 'fold' }), SEATED],
  ],
  'Mutation.connectFourDrop': [['dropping', atTable({ column: 3 }), IN_TURN]],
  'Mutation.sealedBidsFold': [['bidding', atTable(), SEATED]],
  'Mutation.sealedBidsBid': [['sealed', atTable({ card: 0 }), { ...IN_TURN, player: 'ILLEGAL_MOVE' }]],
  'Mutation.steer': [['round', atTable({ direction: 'UP' }), { ...SEATED, player: BLIND, opponent: BLIND }]],

  'Mutation.createTournament': [
    ['entered', given({ name: 'Plate', mode: 'LUDO', format: 'SWISS' }), { ...NO_PASSWORD, organizer: BLIND }],
  ],
  'Mutation.joinTournament': [
    ['entered', inTournament(), withOrganizer(outcomes(SEES, SEES, SEES, NOT_FOUND, NO_TOKEN))],
    ['entered', ({ code }) => ({ input: { code } }), BY_CODE],
    ['entered', inTournament({ bot: 'Ann' }), { ...ORGANIZER, organizer: FORBIDDEN, owner: SEES }],
  ],
  'Mutation.withdrawFromTournament': [
    ['entered', inTournament({ username: 'Bob' }), { ...ORGANIZER, opponent: SEES }],
    ['entered', inTournament({ username: 'Ann' }), { ...ORGANIZER, player: SEES, owner: SEES }],
  ],
  'Mutation.startTournament': [['entered', inTournament(), ORGANIZER]],
  'Mutation.endTournament': [['entered', inTournament(), ORGANIZER]],

  'Subscription.gameUpdated': [
    ['firing', byId, WATCHED],
    ['tournamentGame', byId, withOrganizer(WATCHED)],
  ],
  'Subscription.arenaTicked': [['round', byId, WATCHED_UNNAMED]],
  'Subscription.offlineSeats': [['firing', byId, WATCHED_UNNAMED]],
  'Subscription.tournamentUpdated': [['entered', byTournamentId, withOrganizer(WATCHED)]],
  'Subscription.leaderboardUpdated': [['over', () => ({ mode: 'BATTLESHIP' }), IF_PUBLIC]],
  'Subscription.gamesUpdated': [
    ['waiting', () => ({ list: 'JOINABLE' }), IF_LISTED],
    ['firing', () => ({ list: 'RUNNING' }), IF_LISTED],
  ],
  'Subscription.lobbyUpdated': [['waiting', none, IF_LISTED]],
  'Subscription.myNotices': [
    ['ludo', none, { ...SIGNED_IN, player: SEES, opponent: SEES }],
    ['challenged', none, { ...SIGNED_IN, opponent: SEES }],
  ],
  'Subscription.myTurns': [['ludo', none, outcomes(SEES, BLIND, BLIND, BLIND, NO_TOKEN)]],
};
