import { compass } from '../../../engine/direction.ts';
import { type Cell, cellAt, NOBODY, OUTSIDE, type Runner } from './arena.ts';
import type { Draft, DraftRunner, Verdict } from './draft.ts';

/** `from` and `to` are the same for a runner that stood still while the boosted ones moved. */
export interface Step {
  readonly runner: DraftRunner;
  readonly from: Cell;
  readonly to: Cell;
}

export function move({ size, runners }: Draft, moves: (runner: Runner) => boolean): Step[] {
  return runners.map((runner) => {
    const from = cellAt(size, runner.x, runner.y);
    if (moves(runner)) {
      runner.x += compass[runner.direction].dx;
      runner.y += compass[runner.direction].dy;
    }
    return { runner, from, to: cellAt(size, runner.x, runner.y) };
  });
}

/** Judges everyone before it takes anyone out. Gives the steps of those who moved and are still in. */
export function eliminate(draft: Draft, steps: readonly Step[]): Step[] {
  const moved = steps.filter(({ from, to }) => from !== to);
  const onTrails = moved.filter(({ to }) => to !== OUTSIDE && draft.trails[to] !== NOBODY);
  const verdicts = steps.map((step) => verdictOn(step, steps, onTrails, draft.tick));
  steps.forEach(({ runner }, index) => {
    const verdict = verdicts[index];
    if (verdict) draft.eliminate(runner, verdict);
  });
  return moved.filter(({ runner }) => draft.runners.includes(runner));
}

const meet = (a: Step, b: Step) =>
  a !== b && (a.to === b.to || (a.to === b.from && b.to === a.from));

function withMostLand(steps: readonly Step[], counts: (step: Step) => boolean): Runner | null {
  let most: Runner | null = null;
  for (const step of steps) {
    if (counts(step) && step.runner.area > (most?.area ?? 0)) most = step.runner;
  }
  return most;
}

function verdictOn(
  step: Step,
  steps: readonly Step[],
  onTrails: readonly Step[],
  tick: number,
): Verdict | null {
  const { trail, area, shieldUntil } = step.runner;
  if (step.to === OUTSIDE) return { cause: 'WALL', bySeat: null };
  if (onTrails.includes(step) && trail.includes(step.to)) {
    return { cause: 'OWN_TRAIL', bySeat: null };
  }
  const cutter = withMostLand(onTrails, (other) => trail.includes(other.to) && !meet(step, other));
  if (cutter && tick > shieldUntil) return { cause: 'CUT', bySeat: cutter.seat };
  const met = withMostLand(steps, (other) => meet(step, other));
  return met && met.area >= area ? { cause: 'COLLISION', bySeat: met.seat } : null;
}

export function markTrails({ land, trails }: Draft, steps: readonly Step[]): void {
  for (const { runner, to } of steps) {
    if (land[to] === runner.seat) continue;
    trails[to] = runner.seat;
    runner.trail = [...runner.trail, to];
  }
}
