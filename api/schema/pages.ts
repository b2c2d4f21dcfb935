import { Refusal, tooLarge } from '../engine/refusal.ts';
import { LIMITS, type Limits } from '../limits/limits.ts';

export interface Paging {
  readonly usual: number;
  readonly most: 'page' | 'eventPage';
}

export const PAGE: Paging = { usual: 20, most: 'page' };
export const SCORE_PAGE: Paging = { usual: 10, most: 'page' };
export const EVENT_PAGE: Paging = { usual: 100, most: 'eventPage' };

export const describePage = ({ usual, most }: Paging) =>
  `How many: ${usual} unless set, ${LIMITS[most].usual.toLocaleString('en')} at most.`;

export function pageSize(first: number | null | undefined, paging: Paging, limits: Limits) {
  const most = limits[paging.most];
  if (first == null) return Math.min(paging.usual, most);
  if (first < 0) throw new Refusal('BAD_INPUT', `first must be from 0 to ${most}, not ${first}.`);
  if (first <= most) return first;
  throw tooLarge(most, 'items on a page', 'ask for fewer, and then for the next page');
}
