import type { Seat } from '../../../engine/vocabulary.ts';
import { type Cell, NOBODY, squareAround } from './arena.ts';
import type { Draft, DraftRunner } from './draft.ts';
import { gainedWith } from './enclosure.ts';
import { Marks } from './marks.ts';
import type { Step } from './moving.ts';
import { SPLASH_REACH } from './power-ups.ts';

interface Claim {
  readonly runner: DraftRunner;
  readonly cells: readonly Cell[];
}

/** Every claim is worked out on the land as it was, before any is granted. */
export function capture(draft: Draft, steps: readonly Step[], splashing: readonly Seat[]): void {
  const claims: Claim[] = [];
  for (const { runner, to } of steps) {
    const { seat, trail, gaps } = runner;
    const splash = splashing.includes(seat) ? squareAround(draft.size, runner, SPLASH_REACH) : null;
    if (!splash && (draft.land[to] !== seat || trail.length === 0)) continue;
    claims.push({ runner, cells: gainedWith(draft, seat, trail.concat(splash ?? []), gaps) });
  }
  if (claims.length === 0) return;

  for (const { runner } of claims) {
    draft.eraseTrail(runner);
    runner.gaps = [];
  }
  const isShared = sharedAmong(claims, draft.size);
  const takings = claims.map((claim) => ({
    by: claim.runner,
    from: grant(draft, claim, isShared),
  }));

  for (const runner of draft.runners) {
    runner.peak = Math.max(runner.peak, runner.area);
    if (runner.area > 0) continue;
    const taken = ({ from }: (typeof takings)[number]) => from.get(runner.seat)?.length ?? 0;
    const most = takings.reduce((a, b) => (taken(b) > taken(a) ? b : a));
    draft.eliminate(runner, { cause: 'NO_LAND', bySeat: most.by.seat });
  }
}

const marks = new Marks();

function sharedAmong(claims: readonly Claim[], size: number): (cell: Cell) => boolean {
  if (claims.length === 1) return () => false;
  const seen = marks.over(size);
  const [once, again] = [marks.newStamp(), marks.newStamp()];
  for (const { cells } of claims) {
    for (const cell of cells) seen[cell] = (seen[cell] ?? 0) >= once ? again : once;
  }
  return (cell) => seen[cell] === again;
}

/** Gives the cells that each other seat lost to the claim. */
function grant(draft: Draft, { runner, cells }: Claim, isShared: (cell: Cell) => boolean) {
  const land = draft.writableLand();
  const losses = new Map<Seat, Cell[]>();
  const shared: Cell[] = [];
  for (const cell of cells) {
    if (isShared(cell)) {
      shared.push(cell);
      continue;
    }
    const owner = land[cell] ?? NOBODY;
    land[cell] = runner.seat;
    if (owner === NOBODY) continue;
    const lost = losses.get(owner);
    if (lost) lost.push(cell);
    else losses.set(owner, [cell]);
  }
  runner.area += cells.length - shared.length;
  runner.gaps = runner.gaps.concat(shared);
  for (const other of draft.runners) {
    const lost = losses.get(other.seat);
    if (!lost) continue;
    other.area -= lost.length;
    other.gaps = other.gaps.concat(lost);
  }
  return losses;
}
