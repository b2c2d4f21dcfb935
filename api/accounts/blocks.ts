import type { Account, AccountStore } from '../../db/store.ts';
import { Refusal } from '../engine/refusal.ts';
import { type Limits, overLimit } from '../limits/limits.ts';

/** Who wants no invitations from whom. */
export class Blocks {
  constructor(
    private readonly store: AccountStore,
    private readonly limits: Limits,
  ) {}

  async add(accountId: string, blocked: Account): Promise<Account> {
    if (blocked.id === accountId) {
      throw new Refusal('BAD_INPUT', 'You cannot block yourself; name another account.');
    }
    if (await this.store.block(accountId, blocked.id, this.limits.blocks)) return blocked;
    throw overLimit(this.limits, 'blocks', 'unblock one first');
  }

  async remove(accountId: string, blocked: Account): Promise<Account> {
    await this.store.unblock(accountId, blocked.id);
    return blocked;
  }

  async of(accountId: string): Promise<Account[]> {
    const blocked = await this.store.blockedBy(accountId);
    return blocked.sort((a, b) => a.username.localeCompare(b.username, 'en'));
  }

  async blockersOf(senderId: string, candidateIds: readonly string[]): Promise<string[]> {
    const found = await this.store.byIds([senderId, ...candidateIds]);
    const withOwner = (id: string) => [id, found.find((each) => each.id === id)?.ownerId ?? id];
    const blockers = await this.store.blockersAmong(
      candidateIds.flatMap(withOwner),
      withOwner(senderId),
    );
    return candidateIds.filter((id) => withOwner(id).some((each) => blockers.includes(each)));
  }
}
