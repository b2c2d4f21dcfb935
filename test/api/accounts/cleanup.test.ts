import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Accounts } from '../../../api/accounts/accounts.ts';
import { Cleanup } from '../../../api/accounts/cleanup.ts';
import { DAY_MS, Sessions } from '../../../api/accounts/sessions.ts';
import { BackgroundJobs } from '../../../api/concurrency/background-jobs.ts';
import { limitsWith } from '../../../api/limits/limits.ts';
import { localCluster } from '../../../api/runtime/cluster/local.ts';
import { httpClient } from '../../rig/clients.ts';
import { countTo, guest } from '../../rig/operations.ts';
import { runtimeRig, settle } from '../../rig/runtime.ts';
import { serve } from '../../rig/server.ts';

const HOUR_MS = 60 * 60_000;
const ADA = { username: 'Ada', password: 'difference engine' };

function useFakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
}

/** The days go by without the hourly timer ringing. */
const skipDays = (days) => vi.setSystemTime(Date.now() + days * DAY_MS);

/** Tokens last 90 days, and idle guests 7. The runtime's own three guests are out of the way. */
async function cleanupRig() {
  useFakeClock();
  const runtime = await runtimeRig();
  runtime.sql.exec("delete from tokens; delete from accounts where kind = 'GUEST'");
  const store = runtime.store.accounts;
  const cluster = localCluster();
  const sessions = new Sessions(store, 90, cluster, new BackgroundJobs(runtime.time));
  const accounts = new Accounts(store, sessions, limitsWith({}, false), cluster.counters);
  const [cleared, faults] = [[], []];
  const cleanup = new Cleanup(store, sessions, {
    guestDays: 7,
    onCleared: (counts) => cleared.push(counts),
    report: (fault) => faults.push(fault),
  });
  onTestFinished(() => cleanup.stop());
  await cleanup.sweep();
  const value = (sql) => runtime.sql.prepare(sql).pluck();
  return {
    runtime,
    store,
    sessions,
    accounts,
    cleanup,
    cleared,
    faults,
    guest: (name) => accounts.signInAsGuest(name, ''),
    names: () => value("select username from accounts where kind <> 'HOUSE_BOT' order by 1").all(),
    tokenCount: () => value('select count(*) from tokens').get(),
    async use({ token }) {
      const identity = await sessions.identify(token);
      await settle();
      return identity.code ?? 'good';
    },
  };
}

describe('a token', () => {
  it('expires after 90 days without use, and each use starts them again', async () => {
    const { guest, use } = await cleanupRig();
    const [used, unused] = [await guest('Ann'), await guest('Bob')];
    skipDays(90);
    expect(await use(used)).toBe('good');
    skipDays(0.001);
    expect(await use(unused)).toBe('UNAUTHENTICATED');
    expect(await use(unused), 'a refused use renews nothing').toBe('UNAUTHENTICATED');
    skipDays(89);
    expect(await use(used)).toBe('good');
    skipDays(91);
    expect(await use(used)).toBe('UNAUTHENTICATED');
  });

  it('has its use stored once an hour at most', async () => {
    const { guest, use, store } = await cleanupRig();
    const ann = await guest('Ann');
    const renewals = vi.spyOn(store, 'renewTokens');
    for (let minutes = 10; minutes <= 150; minutes += 10) {
      vi.setSystemTime(Date.now() + HOUR_MS / 6);
      await use(ann);
    }
    expect(renewals).toHaveBeenCalledTimes(2);
  });

  it('is good while its use cannot be stored', async () => {
    const { guest, use, store } = await cleanupRig();
    const ann = await guest('Ann');
    vi.spyOn(store, 'renewTokens').mockRejectedValue(new Error('disk full'));
    skipDays(1);
    expect(await use(ann)).toBe('good');
  });

  it("is cleared away once it has expired, but never a bot's", async () => {
    const { accounts, cleanup, use, cleared, names, tokenCount } = await cleanupRig();
    const old = await accounts.register(ADA, null, '');
    const bot = await accounts.createBot(old.account, 'Kraken', '');
    skipDays(89);
    const fresh = await accounts.credentials.signIn(ADA, '');
    await cleanup.sweep();
    expect(cleared).toEqual([]);
    skipDays(2);
    await cleanup.sweep();
    expect([cleared, tokenCount()]).toEqual([[{ guests: 0, tokens: 1 }], 2]);
    expect(await Promise.all([old, fresh, bot].map(use))).toEqual([
      'UNAUTHENTICATED',
      'good',
      'good',
    ]);
    expect(names()).toEqual(['Ada', 'Kraken']);
  });
});

describe('a guest', () => {
  it('who never played is cleared away after 7 days without a call', async () => {
    const { guest, cleanup, use, names, cleared } = await cleanupRig();
    const [idle, caller] = [await guest('Idle'), await guest('Caller')];
    skipDays(7);
    await cleanup.sweep();
    expect(names()).toEqual(['Caller', 'Idle']);
    await use(caller);
    skipDays(0.001);
    await cleanup.sweep();
    expect([names(), cleared]).toEqual([['Caller'], [{ guests: 1, tokens: 1 }]]);
    expect(await use(idle)).toBe('UNAUTHENTICATED');
  });

  it('stays who has a seat, hosts a table or owns a bot', async () => {
    const { guest, runtime, accounts, cleanup, names, faults } = await cleanupRig();
    const [host, player, owner, leaver] = await Promise.all(
      ['Host', 'Player', 'Owner', 'Leaver'].map(async (name) => (await guest(name)).account),
    );
    const { id: gameId } = await runtime.create(host, { watchOnly: true });
    await runtime.lobby.join(leaver, { gameId, requestId: 'in' });
    await runtime.play.leave(leaver.id, { gameId, requestId: 'out' });
    await runtime.lobby.join(player, { gameId });
    await accounts.createBot(owner, 'Kraken', '');
    skipDays(1000);
    await cleanup.sweep();
    expect([names(), faults]).toEqual([['Host', 'Kraken', 'Owner', 'Player'], []]);
    expect(runtime.sql.pragma('foreign_key_check')).toEqual([]);
  });

  it('stays, with their token, for as long as a connection of theirs is open', async () => {
    const { guest, sessions, cleanup, names } = await cleanupRig();
    const close = sessions.onRevoked(await sessions.identify((await guest('Ann')).token), () => {});
    skipDays(100);
    await cleanup.sweep();
    expect(names()).toEqual(['Ann']);
    close();
    skipDays(8);
    await cleanup.sweep();
    expect(names()).toEqual([]);
  });
});

describe('the cleanup', () => {
  it('clears many guests a page at a time', async () => {
    const { guest, cleanup, store, cleared, names } = await cleanupRig();
    await Promise.all(countTo(450).map(() => guest('Idle')));
    const pages = vi.spyOn(store, 'clear');
    skipDays(8);
    await cleanup.sweep();
    expect([names(), cleared]).toEqual([[], [{ guests: 450, tokens: 450 }]]);
    const sizes = pages.mock.settledResults.map(({ value }) => value.guests);
    expect(Math.max(...sizes)).toBeLessThanOrEqual(200);
  });

  it('reports a failed sweep, tries again in an hour, and not once it is stopped', async () => {
    const { guest, cleanup, store, faults, names } = await cleanupRig();
    await guest('Ann');
    skipDays(8);
    const outage = new Error('disk full');
    vi.spyOn(store, 'clear').mockRejectedValueOnce(outage);
    await cleanup.sweep();
    expect([faults, names()]).toEqual([[outage], ['Ann']]);
    vi.advanceTimersByTime(HOUR_MS);
    await expect.poll(names).toEqual([]);

    const timers = vi.getTimerCount();
    await cleanup.stop();
    expect(vi.getTimerCount()).toBe(timers - 1);
  });

  it('sweeps as a server starts, by the days that it is given', async () => {
    const first = await serve();
    const ann = await guest(first.url, 'Ann', httpClient);
    await first.close();
    const sql = new Database(first.database);
    const before = Date.now() - 3 * DAY_MS;
    sql.exec(`update accounts set created_at = ${before}; update tokens set last_used = ${before}`);
    sql.close();

    const { url, logged } = await serve({ database: first.database, guestDays: 2 });
    await expect.poll(() => logged.join()).toContain('"guests":1,"tokens":1');
    await expect(httpClient(url, ann.token).ask('{ me { id } }')).rejects.toMatchObject({
      code: 'UNAUTHENTICATED',
    });
  });
});
