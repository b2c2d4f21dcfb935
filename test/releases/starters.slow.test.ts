import { expect } from 'vitest';
import { packageFile } from '../../api/package-file.ts';
import { httpClient } from '../rig/clients.ts';
import { onBothInstallations } from '../rig/installations.ts';
import { botAccount } from '../rig/operations.ts';
import { hasGql, NO_GQL, runStarter } from '../rig/starters.ts';
import { entrant } from '../rig/entrant.ts';

const STARTERS = { Python: 'bot.py', TypeScript: 'bot.ts' };

onBothInstallations((it) => {
  it(
    'the starters of 0.1.0 play a tournament unchanged, under the usual limits',
    { timeout: 180_000 },
    async ({ install, skip }) => {
      skip(!hasGql, NO_GQL);
      const { nodes } = await install({ rateLimits: true });
      const at = (token) => entrant(httpClient(nodes[0].url, token));
      const host = at((await at().register({ username: 'Host', password: 'long enough' })).token);
      const terms = { name: 'Cup', mode: 'BATTLESHIP', format: 'ROUND_ROBIN', houseBots: ['HARD'] };
      const { id, code } = await host.createTournament(terms);
      const outputs = [];
      for (const [index, [bot, name]] of Object.entries(STARTERS).entries()) {
        const { owner, token } = await botAccount(nodes[0].url, bot, httpClient);
        await at(owner.token).joinTournament({ code, bot });
        const file = packageFile('test', 'releases', 'starters-0.1.0', name);
        outputs.push(runStarter(file, nodes[index].url, token).output);
      }
      await host.startTournament({ tournamentId: id });

      const statusOf = async () =>
        (await host.ask(`{ tournament(id: "${id}") { status } }`)).status;
      await expect.poll(statusOf, { timeout: 170_000, interval: 250 }).toBe('FINISHED');
      const { games, standings } = await host.tournament(id);
      expect(games).toMatchObject(
        Array(6).fill({ isRated: true, result: { reason: 'PLAYED_OUT' } }),
      );
      expect(standings.map(({ wins, losses }) => wins + losses)).toEqual([4, 4, 4]);
      for (const { stdout, stderr } of outputs)
        expect([stdout.match(/^Playing/gm).length, stderr]).toEqual([4, '']);
    },
  );
});
