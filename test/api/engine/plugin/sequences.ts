import { pluginRules } from '../../../../api/engine/plugin/rules.ts';
import { orThrow } from '../../../../api/engine/refusal.ts';
import { CONNECT_FOUR, pluginIn } from '../../../rig/plugin-games.ts';

/** How many sequences of moves Connect Four has of each length from 1, by the rules that a server plays. */
export function countSequences(depth) {
  const rules = pluginRules(pluginIn(CONNECT_FOUR).game);
  const chance = () => null;
  const counts = Array(depth).fill(0);
  function walk(position, length) {
    const [seat] = position.toAct;
    const moves = rules.view(position, seat).legalMoves();
    counts[length] += moves.length;
    for (const move of length + 1 < depth ? moves : []) {
      const facts = orThrow(rules.decide(position, seat, move, { chance }));
      walk(facts.reduce(rules.evolve, position), length + 1);
    }
  }
  const seated = { ...rules.setUp(rules.settings({})), seats: [1, 2] };
  walk(rules.begin(seated, chance).reduce(rules.evolve, seated), 0);
  return counts;
}
