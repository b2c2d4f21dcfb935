// The calls of a program that knows no game.

export const POSITION = 'id status version view text legalMoves { move input }';

export const PLAY = `mutation ($input: PlayInput!) {
  play(input: $input) { game { ${POSITION} } events { __typename version } }
}`;

export const play = (client, gameId, move, more) =>
  client.ask(PLAY, { input: { gameId, ...move, ...more } });

export const look = (client, id) =>
  client.ask(`query ($id: ID!) { game(id: $id) { ${POSITION} } }`, { id });
