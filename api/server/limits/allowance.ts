import { modes } from '../../games/modes.ts';
import type { Allowance } from '../../hall/quota.ts';
import type { Limits } from './table.ts';
import { Tally } from './tally.ts';

const RETRY_SECONDS = 30;

/** How many games an account and an address may have open. A round costs far more than a table. */
export function allowanceFor(limits: Limits): Allowance {
  const tables = {
    byAccount: new Tally(limits, 'accountTables', RETRY_SECONDS),
    byAddress: new Tally(limits, 'tables', RETRY_SECONDS),
  };
  const rounds = {
    byAccount: new Tally(limits, 'accountRounds', RETRY_SECONDS),
    byAddress: new Tally(limits, 'rounds', RETRY_SECONDS),
  };
  return {
    asides: limits.asides,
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
