import type { Account } from '../../../db/store.ts';
import type { BotLevel, Participant } from '../../engine/table/facts.ts';
import { houseBot } from '../house-bots.ts';

/** Null for any account but a house bot's. */
export const houseLevelOf = (accountId: string): BotLevel | null =>
  Object.values(houseBot).find((each) => each.accountId === accountId)?.botLevel ?? null;

export const participantFor = ({ id, username, kind, ownerId }: Account): Participant => ({
  accountId: id,
  username,
  botLevel: null,
  ownerId: kind === 'REGISTERED' ? id : ownerId,
});
