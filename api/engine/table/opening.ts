import type { Chance } from '../chance.ts';
import { Refusal } from '../refusal.ts';
import type { Decision } from './decide.ts';
import { positionAfter } from './evolve.ts';
import { type Game, rulesOf } from './game.ts';

/** If a decision starts the game, lets its rules add what depends on who plays and on chance. */
export function withOpening(game: Game, decision: Decision, chance: Chance): Decision {
  const rules = rulesOf(game);
  if (!rules.begin || decision instanceof Refusal) return decision;
  if (decision.at(-1)?.type !== 'GameStarted') return decision;
  const seating = decision.slice(0, -1);
  const seated = seating.reduce(
    (position, fact) => positionAfter(rules, position, fact),
    game.position,
  );
  const opening = rules.begin(seated, chance);
  return opening instanceof Refusal ? opening : [...seating, ...opening];
}
