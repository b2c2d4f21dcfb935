import type { Score } from '../../../engine/rules.ts';
import type { TableFact } from '../../../engine/table/facts.ts';
import type { Seat } from '../../../engine/vocabulary.ts';
import { type Arena, type Runner, shareOf } from './arena.ts';
import type { RunnerEliminated } from './draft.ts';
import type { Settings } from './settings.ts';

export interface Standing {
  readonly seat: Seat;
  /** The land that it held when time was up, or the server stopped. */
  readonly area: number;
  /** The best score among its lives that have ended. */
  readonly bestShare: number;
  readonly eliminations: number;
  readonly livesLost: number;
}

/** What is stored of a round, beside its recording. */
export interface Position {
  readonly settings: Settings;
  /** By seat. */
  readonly standings: readonly Standing[];
}

export interface LandCount extends Score {
  readonly area: number;
}

/** Lives that ended with no elimination: all of them at the round's end, or that of one who left. */
export interface LandCounted {
  readonly type: 'LandCounted';
  readonly counts: readonly LandCount[];
}

export type Fact = RunnerEliminated | LandCounted;

export const counted = (arena: Arena, runners: readonly Runner[]): LandCounted => ({
  type: 'LandCounted',
  counts: runners.map(({ seat, area, peak }) => ({ seat, area, share: shareOf(arena, peak) })),
});

export function evolve(position: Position, fact: Fact | TableFact): Position {
  const { settings, standings } = position;
  switch (fact.type) {
    case 'PlayerJoined': {
      const { seat } = fact;
      if (standings.some((each) => each.seat === seat)) return position;
      const fresh = { seat, area: 0, bestShare: 0, eliminations: 0, livesLost: 0 };
      return { settings, standings: [...standings, fresh].sort((a, b) => a.seat - b.seat) };
    }
    case 'RunnerEliminated':
      return { settings, standings: standings.map((each) => afterElimination(each, fact)) };
    case 'LandCounted':
      return { settings, standings: standings.map((each) => afterCount(each, fact)) };
    default:
      return position;
  }
}

function afterElimination(standing: Standing, { seat, bySeat, share }: RunnerEliminated): Standing {
  const { eliminations, livesLost, bestShare } = standing;
  if (standing.seat === bySeat) return { ...standing, eliminations: eliminations + 1 };
  if (standing.seat !== seat) return standing;
  return { ...standing, livesLost: livesLost + 1, bestShare: Math.max(bestShare, share) };
}

function afterCount(standing: Standing, { counts }: LandCounted): Standing {
  const count = counts.find(({ seat }) => seat === standing.seat);
  if (!count) return standing;
  return { ...standing, area: count.area, bestShare: Math.max(standing.bestShare, count.share) };
}
