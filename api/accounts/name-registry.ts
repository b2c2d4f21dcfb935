import type { AccountKind, AccountStore, Name, NameStore } from '../../db/store.ts';
import { quoted, Refusal } from '../engine/refusal.ts';
import { DELETED_NAME, nameKey } from './names.ts';
import { skeletonsOf } from './skeletons.ts';

const PAGE = 500;

export const nameFor = (username: string, kind: AccountKind): Name =>
  kind === 'GUEST'
    ? { username, nameKey: null }
    : { username, nameKey: nameKey(username), ...skeletonsOf(username) };

export const nameTaken = (username: string, advice: string) =>
  new Refusal('NAME_TAKEN', `The name ${quoted(username)} is taken; ${advice}.`);

const looksLike = (username: string, other: string) =>
  new Refusal(
    'NAME_TAKEN',
    `The name ${quoted(username)} looks like ${quoted(other)}; pick another.`,
  );

/** Null if a name is free. `advice` is for one that is taken just as it is. */
export async function whyTaken(
  store: AccountStore,
  username: string,
  advice: string,
  exceptId = '',
): Promise<Refusal | null> {
  const skeletons = skeletonsOf(username);
  if (skeletons.skeleton === skeletonsOf(DELETED_NAME).skeleton) {
    return new Refusal(
      'NAME_TAKEN',
      `${quoted(DELETED_NAME)} marks deleted accounts; pick another name.`,
    );
  }
  const holder = await store.byName(nameKey(username));
  if (holder) return holder.id === exceptId ? null : nameTaken(username, advice);
  const other = await store.lookAlike(skeletons, exceptId);
  return other && looksLike(username, other.username);
}

/** A migration cannot work them out, since it is only SQL. */
export async function fillSkeletons(store: NameStore): Promise<void> {
  for (let page; (page = await store.withoutSkeletons(PAGE)).length > 0;) {
    await store.setSkeletons(page.map((each) => ({ ...each, ...skeletonsOf(each.username) })));
  }
}
