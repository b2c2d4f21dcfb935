import {
  type DocumentNode,
  type FieldNode,
  Kind,
  type ListValueNode,
  type ObjectValueNode,
  type SelectionSetNode,
  visit,
} from 'graphql';
import { atMost, type Limits } from '../../../limits/limits.ts';
import { fragmentsIn, mergedFields, setsBelow } from './selections.ts';

const pairsIn = (count: number) => (count * (count - 1)) / 2;

/** Validation prints the arguments of a repeated field each time that it compares two. */
const CHARACTERS_A_PAIR = 4;

const argumentLength = ({ arguments: given = [] }: FieldNode) =>
  (given.at(-1)?.loc?.end ?? 0) - (given[0]?.loc?.start ?? 0);

/**
 * Throws a refusal for a document that is too large once its fragments are expanded, and else
 * gives its number of fields. It comes before validation, whose time grows with the square of the
 * repeats, and so it cannot count on the document being valid.
 */
export function checkShape(document: DocumentNode, limits: Limits): number {
  const fragments = fragmentsIn(document);
  const reached = new Set<object>();
  const counts = { fields: 0, aliases: 0, repeats: 0 };
  function count(name: keyof typeof counts, amount: number, advice: string): void {
    atMost(limits, name, (counts[name] += amount), advice);
  }

  function walk(sets: readonly SelectionSetNode[], depth: number): void {
    if (sets.length === 0) return;
    atMost(limits, 'depth', depth, 'flatten it');
    let [named, nesting] = [0, 0];
    const groups = mergedFields(sets, fragments, (fragment, around) => {
      atMost(limits, 'depth', around + 1, 'nest fewer fragments');
      count('fields', 1, 'ask for less');
      reached.add(fragment);
      if (fragment.kind === Kind.FRAGMENT_DEFINITION) named++;
      nesting = Math.max(nesting, around + 1);
      return true;
    });
    count('repeats', pairsIn(named) * nesting, 'use fewer fragments in one place');
    for (const group of groups) {
      const weight = 1 + nesting + Math.max(...group.map(argumentLength)) / CHARACTERS_A_PAIR;
      count('fields', group.length, 'ask for less');
      count('aliases', group[0].alias ? 1 : 0, 'split it into several');
      count('repeats', pairsIn(group.length) * weight, 'ask for each field once');
      walk(setsBelow(group), depth + 1);
    }
  }

  for (const kind of [Kind.OPERATION_DEFINITION, Kind.FRAGMENT_DEFINITION]) {
    for (const each of document.definitions) {
      if (each.kind === kind && 'selectionSet' in each && !reached.has(each)) {
        walk([each.selectionSet], 1);
      }
    }
  }
  let levels = 0;
  const nested = {
    enter(node: ListValueNode | ObjectValueNode) {
      atMost(limits, 'depth', ++levels, 'flatten the arguments');
      const parts = node.kind === Kind.LIST ? node.values : node.fields;
      atMost(limits, 'list', parts.length, 'shorten it');
    },
    leave() {
      levels--;
    },
  };
  visit(document, {
    StringValue({ value }) {
      atMost(limits, 'string', value.length, 'shorten it');
    },
    ListValue: nested,
    ObjectValue: nested,
  });
  return counts.fields;
}

/** The same limits on strings, lists and depth, for the value of a variable. */
export function checkValue(value: unknown, limits: Limits, depth = 1): void {
  if (typeof value === 'string') atMost(limits, 'string', value.length, 'shorten it');
  if (typeof value !== 'object' || value === null) return;
  const parts = Object.values(value);
  atMost(limits, 'depth', depth, 'flatten the variables');
  atMost(limits, 'list', parts.length, 'shorten it');
  for (const part of parts) checkValue(part, limits, depth + 1);
}
