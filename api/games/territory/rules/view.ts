import type { Fact, Position } from './position.ts';

/** Nothing that is stored of a round is secret. */
export interface View extends Position {
  readonly type: 'TerritoryState';
}

export const view = ({ settings, standings }: Position): View => ({
  type: 'TerritoryState',
  settings,
  standings,
});

export function viewFact(fact: Fact): Fact {
  if (fact.type === 'LandCounted') return { type: fact.type, counts: fact.counts };
  const { type, seat, cause, bySeat, tick, share } = fact;
  return { type, seat, cause, bySeat, tick, share };
}
