import { describe, expect } from 'vitest';
import { play } from '../../rig/any-game.ts';
import { httpClient } from '../../rig/clients.ts';
import { exported, fetchExport } from '../../rig/exports.ts';
import {
  botAccount,
  botsGame,
  countTo,
  firingGame,
  guest,
  startedGame,
} from '../../rig/operations.ts';
import { gamesWith, SEALED_BIDS } from '../../rig/plugin-games.ts';
import { serve } from '../../rig/server.ts';
import { it as withServers } from '../../rig/with-servers.ts';

const FORMS = {
  SQLite: withServers.extend({ backend: ({ task }, use) => use(task && {}) }),
  PostgreSQL: withServers.extend({ backend: ({ database }, use) => use({ database }) }),
};

const idsIn = (lines) => lines.map(({ id }) => id);

describe.for(Object.keys(FORMS))('on %s', (form) => {
  const it = FORMS[form];

  it('gives finished games in the order of their ending, with their seeds and events', async ({
    backend,
  }) => {
    const { url } = await serve(backend);
    const long = await firingGame(url, httpClient);
    await firingGame(url, httpClient);
    const abandoned = await long.ann.createGame({ mode: 'LUDO' });
    await long.ann.leaveGame({ gameId: abandoned.game.id });
    const short = await botsGame(await guest(url, 'Host'), 'BATTLESHIP');
    await long.bob.leaveGame({ gameId: long.gameId });

    const lines = await exported(url, 'games.jsonl');
    expect(idsIn(lines)).toEqual([short.id, long.gameId]);
    const player = (seat) => ({
      seat,
      id: 'house-hard',
      name: short.players[0].username,
      botLevel: 'HARD',
      score: null,
      hasLeft: false,
    });
    expect(lines[0]).toEqual({
      ...{ id: short.id, mode: 'BATTLESHIP', tournamentId: null, tournamentRound: null },
      ...{ isRated: false, createdAt: short.events[0].at, endedAt: short.lastChange },
      players: [player(1), player(2)],
      result: { reason: 'PLAYED_OUT', winner: short.result.winner.seat, isDraw: false },
      settings: expect.objectContaining({ turnSeconds: expect.any(Number) }),
      ...short.fairness,
      events: short.events.map(({ version, at, __typename: type }) =>
        expect.objectContaining({ version, at, type }),
      ),
    });
    const csv = await (await fetchExport(url, `games.csv?player=${long.ann.id}`)).text();
    expect(csv.split('\r\n')).toEqual([
      'game,mode,tournament,round,ended_at,reason,winner,player_1,player_2,player_3,player_4,other_players,score_1,score_2,score_3,score_4,is_draw,is_rated,created_at,winner_id,player_id_1,player_id_2,player_id_3,player_id_4',
      `${long.gameId},BATTLESHIP,,,${lines[1].endedAt},RESIGNED,Ann,Ann,Bob,,,,,,,,false,false,${lines[1].createdAt},${long.ann.id},${long.ann.id},${long.bob.id},,`,
      '',
    ]);
    const inAmsterdam = new Date(Date.parse(lines[1].endedAt) + 3_600_000)
      .toISOString()
      .replace('Z', '+01:00');
    expect((await exported(url, `games.jsonl?since=${inAmsterdam}`)).at(-1).id).toBe(long.gameId);
    expect(await exported(url, 'games.csv?since=2001-02-03')).toHaveLength(2);
    expect(await exported(url, 'games.csv?since=9999-01-01')).toEqual([]);
  });

  it("gives a private game to its players and to a bot's owner alone", async ({ backend }) => {
    const { url } = await serve(backend);
    const [ann, eve, bot] = [
      await guest(url, 'Ann'),
      await guest(url, 'Eve'),
      await botAccount(url, 'Robo'),
    ];
    const { id, code } = (await ann.createGame({ mode: 'BATTLESHIP', isPrivate: true })).game;
    await bot.joinGame({ code });
    await bot.leaveGame({ gameId: id });
    const seenBy = async ({ token }) =>
      idsIn(await exported(url, 'games.jsonl?player=Robo', token));
    expect(await Promise.all([ann, bot, bot.owner, eve, {}].map(seenBy))).toEqual([
      [id],
      [id],
      [id],
      [],
      [],
    ]);
  });

  it("keeps a plug-in's state to itself, and a secret move to whoever made it", async ({
    backend,
  }) => {
    const { url } = await serve({ ...backend, games: gamesWith([SEALED_BIDS]) });
    const { ann, bob, gameId } = await startedGame(url, httpClient, {
      mode: 'SEALED_BIDS',
      seats: 2,
    });
    for (let round = 0; round < 3; round++)
      for (const each of [ann, bob]) await play(each, gameId, { move: 'fold' });
    const seenBy = async (token) => {
      const [{ events }] = await exported(url, 'games.jsonl', token);
      return events.slice(2, 5).map(({ data }) => data);
    };
    const hidden = (seat) => ({ seat, move: null, input: null });
    expect(await seenBy()).toEqual([{}, hidden(1), hidden(2)]);
    expect(await seenBy(ann.token)).toEqual([{}, { seat: 1, move: 'fold', input: {} }, hidden(2)]);
    expect(await exported(url, 'games.csv')).toMatchObject([{ score_1: '0', is_draw: 'true' }]);
  });

  it('gives all events of a game that has several pages of them', async ({ backend }) => {
    const { url } = await serve(backend);
    const host = await guest(url, 'Host');
    await host.createGame({ mode: 'LUDO', houseBots: Array(4).fill('EASY'), watchOnly: true });
    await expect
      .poll(() => exported(url, 'games.csv'), { timeout: 50_000, interval: 300 })
      .toHaveLength(1);
    const [{ id, events }] = await exported(url, 'games.jsonl');
    expect(events.length).toBeGreaterThan(256);
    expect(events.map(({ version }) => version)).toEqual(countTo((await host.game(id)).version));
  });

  it('says what is wrong with a request', async ({ backend }) => {
    const { url, logged } = await serve(backend);
    const answer = async (path, token, init) => {
      const response = await fetchExport(url, path, token, init);
      const [{ message, extensions }] = (await response.json()).errors;
      return `${response.status} ${extensions.code} ${message}`;
    };
    const cases = {
      'games.xlsx': /^404 NOT_FOUND .* standings.csv, games.csv or games.jsonl/,
      'standings.csv': /^400 BAD_INPUT .*\?tournament=ID/,
      'standings.csv?tournament=0000000000000000': /^404 NOT_FOUND There is no tournament/,
      'games.csv?tournament=%00%ff': /^404 NOT_FOUND There is no tournament/,
      'games.csv?tournament=': /^400 BAD_INPUT `tournament` is empty/,
      'games.csv?Mode=LUDO': /^400 BAD_INPUT .* tournament, mode, player or since, and no "Mode"/,
      'games.csv?mode=LUDO&mode=ZEESLAG': /^400 BAD_INPUT Give `mode` only once/,
      'games.csv?mode=chess%00': /^400 BAD_INPUT There is no mode .* LUDO/,
      'games.csv?player=%00nobody': /^404 NOT_FOUND No account/,
      'games.jsonl?since=yesterday': /^400 BAD_INPUT .* 2030-05-17/,
      'games.jsonl?since=2030-02-30': /^400 BAD_INPUT/,
      'games.jsonl?since=2030-02-03T10:00': /^400 BAD_INPUT .* offset/,
    };
    for (const [path, expected] of Object.entries(cases))
      expect(await answer(path), path).toMatch(expected);
    expect(await answer('games.csv', 'wrong')).toMatch(/^401 UNAUTHENTICATED/);
    expect(await answer('games.csv', null, { method: 'POST' })).toMatch(/^405 /);
    expect(logged.join()).not.toContain('"err"');
  });
});
