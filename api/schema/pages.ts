import { Refusal } from '../games/refusal.ts';

export interface PageLimit {
  readonly usual: number;
  readonly most: number;
}

export const describePage = ({ usual, most }: PageLimit) =>
  `How many: ${usual} unless set, ${most.toLocaleString('en')} at most.`;

export function pageSize(first: number | null | undefined, { usual, most }: PageLimit): number {
  if (first == null) return usual;
  if (first < 0) throw new Refusal('BAD_INPUT', `first must be from 0 to ${most}, not ${first}.`);
  if (first <= most) return first;
  throw new Refusal('TOO_LARGE', `A page holds at most ${most}; ask for fewer, and for the next.`, {
    limit: most,
  });
}
