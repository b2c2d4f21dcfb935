import { randomUUID } from 'node:crypto';

/*
 * Who may call each root field. A rule gives the outcome for each viewer: an error's code, `SEES`
 * for an answer that names the table, or `BLIND` for one that does not.
 */

const outcomes = (player, opponent, spectator, stranger, nobody, nobodyAtPrivate = nobody) => ({
  player,
  opponent,
  spectator,
  stranger,
  nobody,
  nobodyAtPrivate,
});

const [SEES, BLIND] = ['SEES', 'BLIND'];
const [FORBIDDEN, NOT_FOUND, NO_TOKEN] = ['FORBIDDEN', 'NOT_FOUND', 'UNAUTHENTICATED'];

const ANYONE = outcomes(BLIND, BLIND, BLIND, BLIND, BLIND);
const SIGNED_IN = outcomes(BLIND, BLIND, BLIND, BLIND, NO_TOKEN);
const IF_PUBLIC = outcomes(SEES, SEES, SEES, BLIND, SEES, BLIND);
const SEATED = outcomes(SEES, SEES, FORBIDDEN, NOT_FOUND, NO_TOKEN);
const IN_TURN = { ...SEATED, opponent: 'NOT_YOUR_TURN' };
const HOST = { ...SEATED, opponent: FORBIDDEN };

const none = () => ({});
const given = (input) => () => ({ input });
const atTable =
  (more) =>
  ({ gameId }) => ({ input: { gameId, ...more } });
const byId = ({ gameId }) => ({ gameId });
const newName = (more) => () => ({ input: { username: randomUUID().slice(0, 8), ...more } });

export const CREDENTIALS = { username: 'Ada', password: 'long enough' };

/** Each case is the table from the stage, the variables for it, and the rule. */
// prettier-ignore
export const CALLS = {
  'Query.now': [[null, none, ANYONE]],
  'Query.me': [['waiting', none, outcomes(SEES, SEES, BLIND, BLIND, BLIND)]],
  'Query.account': [['waiting', () => ({ username: 'Ann' }), IF_PUBLIC]],
  'Query.game': [['firing', ({ gameId }) => ({ id: gameId }), IF_PUBLIC]],
  'Query.games': [['waiting', () => ({ first: 1 }), IF_PUBLIC]],
  'Query.gameByCode': [
    ['waiting', ({ code }) => ({ code }), outcomes(SEES, SEES, SEES, SEES, SEES)],
    ['placing', ({ code }) => ({ code }), IF_PUBLIC],
  ],
  'Query.leaderboard': [['over', () => ({ mode: 'BATTLESHIP' }), IF_PUBLIC]],
  'Query.highScores': [[null, none, ANYONE]],

  'Mutation.signInAsGuest': [[null, newName(), ANYONE]],
  'Mutation.register': [[null, newName({ password: CREDENTIALS.password }), ANYONE]],
  'Mutation.signIn': [[null, given(CREDENTIALS), ANYONE]],
  'Mutation.signOut': [[null, none, SIGNED_IN]],
  'Mutation.createBot': [[null, newName(), { ...SIGNED_IN, player: FORBIDDEN, opponent: FORBIDDEN }]],
  'Mutation.createGame': [[null, given({ mode: 'LUDO' }), SIGNED_IN]],
  'Mutation.quickPlay': [['waiting', given({ mode: 'LUDO' }), outcomes(SEES, SEES, SEES, BLIND, NO_TOKEN)]],
  'Mutation.joinGame': [
    ['waiting', atTable(), { ...SEATED, spectator: SEES }],
    ['waiting', ({ code }) => ({ input: { code } }), outcomes(SEES, SEES, SEES, SEES, NO_TOKEN)],
    ['placing', atTable(), { ...SEATED, spectator: 'GAME_FULL' }],
  ],
  'Mutation.addHouseBot': [['waiting', atTable({ level: 'EASY' }), HOST]],
  'Mutation.startGame': [['waiting', atTable(), HOST]],
  'Mutation.leaveGame': [['placing', atTable(), SEATED]],
  'Mutation.rematch': [['over', atTable(), SEATED]],
  'Mutation.placeShips': [['placing', atTable({ random: true }), SEATED]],
  'Mutation.fire': [['firing', atTable({ target: 'A1' }), IN_TURN]],
  'Mutation.fireTorpedo': [['zeeslag', atTable({ through: 'A1', direction: 'RIGHT' }), IN_TURN]],
  'Mutation.setFlag': [['arsenal', atTable({ ship: 1, color: 'red' }), SEATED]],
  'Mutation.resetGame': [['arsenal', atTable(), SEATED]],
  'Mutation.rollDice': [['ludo', atTable(), IN_TURN]],
  'Mutation.move': [['rolled', atTable({ piece: 'B1' }), IN_TURN]],
  'Mutation.steer': [['round', atTable({ direction: 'UP' }), { ...SEATED, player: BLIND, opponent: BLIND }]],

  'Subscription.gameUpdated': [['firing', byId, outcomes(SEES, SEES, SEES, NOT_FOUND, SEES, NOT_FOUND)]],
  'Subscription.arenaTicked': [['round', byId, outcomes(BLIND, BLIND, BLIND, NOT_FOUND, BLIND, NOT_FOUND)]],
  'Subscription.lobbyUpdated': [['waiting', none, IF_PUBLIC]],
  'Subscription.myTurns': [['ludo', none, outcomes(SEES, BLIND, BLIND, BLIND, NO_TOKEN)]],
};
