import { expect, it as alone } from 'vitest';
import { onBothInstallations } from '../../rig/installations.ts';
import { outcomeOf } from '../../rig/nodes.ts';
import { guest } from '../../rig/operations.ts';
import { serve } from '../../rig/server.ts';
import { ADMIN_TOKEN, at, botOf, ME, PASSWORD, registered, socketClosings } from './calls.ts';

const ADA = { username: 'Ada', password: PASSWORD };
const NEXT = 'analytical engine';

onBothInstallations((it) => {
  it('changes a password, and ends every other session on every node', async ({ install }) => {
    const [a, b] = (await install()).nodes;
    const ada = await registered(a, 'Ada');
    const other = at(b, (await at(b).signIn(ADA)).token);
    const closings = await socketClosings(b, other);
    const change = (oldPassword, newPassword) => ada.changePassword({ oldPassword, newPassword });
    expect(await outcomeOf(change('a guess', NEXT))).toBe('FORBIDDEN');
    expect(await outcomeOf(change(PASSWORD, 'short'))).toBe('BAD_INPUT');

    const { token } = await change(PASSWORD, NEXT);
    await expect.poll(closings).toEqual([4401]);
    const calls = [
      at(b, token).ask(ME),
      ada.ask(ME),
      other.ask(ME),
      at(b).signIn(ADA),
      at(b).signIn({ ...ADA, password: NEXT }),
    ];
    expect(await Promise.all(calls.map(outcomeOf))).toEqual([
      'OK',
      'OK',
      'UNAUTHENTICATED',
      'UNAUTHENTICATED',
      'OK',
    ]);
  });

  it("signs out everywhere, and leaves the bots' tokens", async ({ install }) => {
    const [a, b] = (await install()).nodes;
    const ada = await registered(a, 'Ada');
    const bot = await botOf(a, ada, 'Engine');
    const closings = await socketClosings(b, await at(b).signIn(ADA));
    expect(await ada.ask('mutation { signOutEverywhere }')).toBe(true);
    await expect.poll(closings).toEqual([4401]);
    expect([await outcomeOf(ada.ask(ME)), await outcomeOf(bot.ask(ME))]).toEqual([
      'UNAUTHENTICATED',
      'OK',
    ]);
  });

  it('takes the latest reset code once, however it is typed, until it expires', async ({
    install,
  }) => {
    const { nodes, sql } = await install({ adminToken: ADMIN_TOKEN });
    const [a, b] = nodes;
    const closings = await socketClosings(a, await registered(a, 'Ada'));
    const issue = async () => (await at(a).adminResetPassword({ account: 'ADA' })).code;
    const use = (code, newPassword = NEXT) => outcomeOf(at(b).resetPassword({ code, newPassword }));
    const [replaced, code] = [await issue(), await issue()];
    expect([await use(replaced), await use(''), await use(code, 'short')]).toEqual([
      'UNAUTHENTICATED',
      'UNAUTHENTICATED',
      'BAD_INPUT',
    ]);

    const typed = ` ${code.toLowerCase().replaceAll('-', ' ')}\n`;
    expect((await Promise.all([use(typed), use(typed)])).sort()).toEqual(['OK', 'UNAUTHENTICATED']);
    await expect.poll(closings).toEqual([4401]);
    expect(await outcomeOf(at(a).signIn({ ...ADA, password: NEXT }))).toBe('OK');

    const late = await issue();
    expect(JSON.stringify(await sql('select * from reset_codes'))).not.toContain(late.slice(0, 5));
    await sql('update reset_codes set expires_at = expires_at - 86400001');
    expect(await use(late)).toBe('UNAUTHENTICATED');
  });

  it('answers a registration that is sent again, also at once and to another node', async ({
    install,
  }) => {
    const { nodes } = await install();
    const call = { ...ADA, requestId: 'first' };
    const sessions = await Promise.all(nodes.map((node) => at(node).register(call)));
    sessions.push(await at(nodes[0]).register(call));
    for (const { token } of sessions)
      expect(await at(nodes[1], token).ask(ME)).toEqual(sessions[0].account);
    const others = [ADA, { ...call, requestId: 'other' }, { ...call, password: NEXT }];
    for (const other of others)
      expect(await outcomeOf(at(nodes[0]).register(other))).toBe('NAME_TAKEN');
  });

  it("answers a guest's registration that is sent again with the same token", async ({
    install,
  }) => {
    const [a, b] = (await install()).nodes;
    const ann = await guest(a.url, 'Ann');
    const [first, again] = await Promise.all(
      [a, b].map((node) => at(node, ann.token).register(ADA)),
    );
    expect([first.account.id, again.account.id]).toEqual([ann.id, ann.id]);
    expect(await outcomeOf(at(b, first.token).register(ADA))).toBe('NAME_TAKEN');
  });
});

alone('counts wrong passwords alike, whichever call tries them', async () => {
  const node = await serve({ limits: { nameFailedSignIns: 3 } });
  const call = { ...ADA, requestId: 'known' };
  const ada = at(node, (await at(node).register(call)).token);
  const tries = (password) => [
    () => at(node).register({ ...call, password }),
    () => ada.changePassword({ oldPassword: password, newPassword: NEXT }),
    () => ada.deleteAccount({ password }),
  ];
  const outcomes = [];
  for (const each of [...tries('a wrong guess'), ...tries(PASSWORD)])
    outcomes.push(await outcomeOf(each()));
  expect(outcomes).toEqual([
    'NAME_TAKEN',
    'FORBIDDEN',
    'FORBIDDEN',
    ...Array(3).fill('RATE_LIMITED'),
  ]);
});

alone('limits wrong reset codes', async () => {
  const nobody = at(await serve({ limits: { failedSignIns: 1 } }));
  const guess = () => outcomeOf(nobody.resetPassword({ code: 'guess', newPassword: NEXT }));
  expect([await guess(), await guess()]).toEqual(['UNAUTHENTICATED', 'RATE_LIMITED']);
});
