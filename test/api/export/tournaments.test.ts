import { expect } from 'vitest';
import { builtInGames } from '../../../api/games/index.ts';
import { exported, fetchExport } from '../../rig/exports.ts';
import { onBothForms } from '../../rig/tournaments.ts';

const urlOf = (rig) => rig.nodes.at(-1).url;
const namesIn = ({ players }) => players.map(({ name }) => name);

onBothForms((it) => {
  it('gives standings and games that agree, with the forfeits in the order of ending', async ({
    contest,
  }) => {
    const rig = await contest();
    const [first, second] = [await rig.bot('=1+1', 9), await rig.bot('海戦; "Ж", x', 5)];
    const bots = [await first.connect(), await second.connect(), await rig.bot('Never')];
    const id = await rig.start(bots, { turnSeconds: 5 });
    const { standings } = await rig.until();
    await rig.pass(1);
    await rig.start([first, second], { gamesPerPairing: 1 });
    await rig.until();
    const url = urlOf(rig);

    const bytes = await (await fetchExport(url, `standings.csv?tournament=${id}`)).arrayBuffer();
    const { elo, low, high } = standings[1].strength;
    expect(Buffer.from(bytes).toString().split('\r\n')).toEqual([
      '\ufeffrank,name,owner,points,wins,draws,losses,forfeits,byes,sonneborn_berger,strength,strength_low,strength_high,has_withdrawn,kind,player_id',
      expect.stringMatching(/^1,'=1\+1,Teacher,4,4,0,0,0,0,4,/),
      `2,"海戦; ""Ж"", x",Teacher,2,2,0,2,0,0,0,${elo},${low},${high},false,BOT,${second.id}`,
      `3,Never,Teacher,0,0,0,4,4,0,0,,,,false,BOT,${bots[2].id}`,
      '',
    ]);
    expect(elo).toBeLessThan(0);

    const [rows, lines] = [await exported(url, 'games.csv'), await exported(url, 'games.jsonl')];
    const endings = rows.map(({ ended_at }) => ended_at);
    expect(endings).toEqual(endings.toSorted());
    expect(lines.map((line) => [line.id ?? '', line.endedAt])).toEqual(
      rows.map((row) => [row.game, row.ended_at]),
    );
    expect(rows.map(({ tournament }) => tournament === id)).toEqual([
      ...Array(6).fill(true),
      false,
    ]);
    const own = await exported(url, `games.csv?tournament=${id}`);
    expect(own.map(({ reason, winner }) => `${reason} ${winner}`).sort()).toEqual([
      ...Array(2).fill("FORFEITED '=1+1"),
      ...Array(2).fill('FORFEITED 海戦; "Ж", x'),
      ...Array(2).fill("PLAYED_OUT '=1+1"),
    ]);
    const missed = await exported(url, 'games.jsonl?player=never&mode=bid');
    expect(missed).toHaveLength(4);
    expect(missed[0]).toMatchObject({ id: null, tournamentId: id, seed: null, events: [] });
    expect(await exported(url, 'games.jsonl?mode=LUDO')).toEqual([]);
    expect(await exported(url, `games.csv?since=${endings.at(-1)}`)).toEqual(rows.slice(-1));
  });

  it('shows a private tournament only to those with a part, under present names, also without its plug-in', async ({
    contest,
  }) => {
    const rig = await contest();
    const [ann, bob, cy] = [
      await rig.registered('Ann', 3),
      await rig.registered('Bob', 2),
      await rig.registered('Cy'),
    ];
    const id = await rig.start([await ann.connect(), await bob.connect(), cy], {
      ...{ isPrivate: true, turnSeconds: 5, gamesPerPairing: 1 },
    });
    await rig.until();
    const stranger = await rig.registered('Eve');
    for (const token of [undefined, stranger.token]) {
      for (const file of ['standings.csv', 'games.csv', 'games.jsonl']) {
        expect((await fetchExport(urlOf(rig), `${file}?tournament=${id}`, token)).status).toBe(404);
      }
      expect(await exported(urlOf(rig), 'games.jsonl', token)).toEqual([]);
      expect(await exported(urlOf(rig), 'games.csv?player=Ann', token)).toEqual([]);
    }
    for (const { token } of [rig.host, ann, cy]) {
      expect(await exported(urlOf(rig), 'games.jsonl', token)).toHaveLength(3);
    }

    // As after a crash: the accounts have changed, and their games not yet.
    const store = rig.nodes[0].store.accounts;
    await store.rename({ ...ann, kind: 'REGISTERED' }, { username: 'Anna', nameKey: 'anna' }, 0);
    await store.erase(bob.id, '[deleted]', 0);
    const read = (file) => exported(urlOf(rig), `${file}?tournament=${id}`, rig.host.token);
    const all = () => Promise.all(['standings.csv', 'games.csv', 'games.jsonl'].map(read));
    const before = await all();
    expect(JSON.stringify(before)).not.toMatch(/"Ann"|Bob/);
    const isPlayed = ({ result }) => result.reason === 'PLAYED_OUT';
    const played = before[2].find(isPlayed);
    expect(namesIn(played).sort()).toEqual(['Anna', '[deleted]']);

    await rig.restart({ games: builtInGames });
    const after = await all();
    expect(after[0]).toEqual(before[0]);
    expect(after[2].find(isPlayed)).toEqual({ ...played, isRated: null });
    expect(await exported(urlOf(rig), 'games.csv?mode=BID', rig.host.token)).toHaveLength(3);
  });

  it('gives a round with its recording and its scores', async ({ contest }) => {
    const rig = await contest();
    const territory = { roundSeconds: 60 };
    await rig.start([], {
      mode: 'TERRITORY',
      territory,
      houseBots: ['EASY', 'MEDIUM'],
      gamesPerPairing: 1,
    });
    await rig.until();
    const [{ id, recording, players }] = await exported(urlOf(rig), 'games.jsonl');
    expect(recording.ticks).toBeGreaterThan(10);
    expect(recording).toEqual(await rig.nodes[0].store.games.recording(id));
    expect(players.map(({ score }) => score)).toEqual(Array(2).fill(expect.any(Number)));
  });
});
