import type { Counters } from '../../../db/cluster.ts';
import { Throttle } from '../../limits/throttle.ts';
import { modes } from '../../games/index.ts';
import type { Allowance } from '../../runtime/lobby/quota.ts';
import { type LimitName, LIMITS, type Limits } from '../../limits/limits.ts';
import { Tally } from './concurrency-limit.ts';

const RETRY_SECONDS = 30;

const END_A_GAME = 'finish or leave one of them';
const END_A_ROUND = 'leave one of your own that nobody else plays in, or wait for one to end';

/** Counts all, or none if one refuses. */
async function spendAll(counts: readonly (readonly [Throttle, string])[]): Promise<void> {
  const [first, ...others] = counts;
  if (!first) return;
  const [throttle, key] = first;
  await throttle.spend(key);
  await spendAll(others).catch(async (refusal: unknown) => {
    await throttle.refund(key);
    throw refusal;
  });
}

/** What an account and an address may open and have open. A round costs far more than a table. */
export function allowanceFor(limits: Limits, counters: Counters): Allowance {
  const tables = {
    byAccount: new Tally(limits, 'accountTables', RETRY_SECONDS, END_A_GAME),
    byAddress: new Tally(limits, 'tables', RETRY_SECONDS, END_A_GAME),
  };
  const rounds = {
    byAccount: new Tally(limits, 'accountRounds', RETRY_SECONDS, END_A_ROUND),
    byAddress: new Tally(limits, 'rounds', RETRY_SECONDS, END_A_ROUND),
  };
  const throttle = (name: LimitName) =>
    new Throttle(counters, limits[name], LIMITS[name].what.replace(' in 10 minutes', ''));
  const openings = throttle('openings');
  const [unplayed, accountUnplayed] = [throttle('unplayed'), throttle('accountUnplayed')];
  const [rejoins, accountRejoins] = [throttle('rejoins'), throttle('accountRejoins')];
  return {
    asides: limits.asides,
    gameEvents: limits.gameEvents,
    async spendOpening({ id, address }) {
      await spendAll([
        [accountUnplayed, id],
        [unplayed, address],
        [openings, address],
      ]);
      return (outcome) => {
        void accountUnplayed.refund(id);
        void unplayed.refund(address);
        if (outcome === 'never opened') void openings.refund(address);
      };
    },
    spendRejoin: ({ id, address }) =>
      spendAll([
        [accountRejoins, id],
        [rejoins, address],
      ]),
    capsOn({ mode, hostId }, address) {
      const { byAccount, byAddress } = modes[mode].realTime ? rounds : tables;
      return [byAccount.capOn(hostId), byAddress.capOn(address)];
    },
    hold({ mode, hostId }, address) {
      const { byAccount, byAddress } = modes[mode].realTime ? rounds : tables;
      const refusal =
        address !== null && (byAccount.refusalFor(hostId) ?? byAddress.refusalFor(address));
      if (refusal) throw refusal;
      const count = (amount: number) => {
        byAccount.add(hostId, amount);
        if (address !== null) byAddress.add(address, amount);
      };
      count(1);
      return () => {
        count(-1);
      };
    },
  };
}
