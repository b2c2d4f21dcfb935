// What a move changed in a state. Events store this form, so it must stay readable for ever.
import { isList, isObject, type Json, type JsonObject } from './json.ts';

type Path = readonly (string | number)[];

/** Sets the value at a path. Without a value, it removes that key, or cuts a list off at that index. */
export type Edit = readonly [Path, Json] | readonly [Path];

/** Rules can read the order of an object's keys, so a patch must give the same order. */
function keepsOrder(before: JsonObject, after: JsonObject): boolean {
  const kept = Object.keys(before).filter((key) => Object.hasOwn(after, key));
  const keys = Object.keys(after);
  return kept.every((key, index) => key === keys[index]);
}

const lengthOf = (edits: readonly Edit[]) => JSON.stringify(edits).length;

function compare(before: Json | undefined, after: Json, path: Path, edits: Edit[]): void {
  const start = edits.length;
  if (isList(before) && isList(after)) {
    after.forEach((item, index) => {
      if (item !== before[index]) compare(before[index], item, [...path, index], edits);
    });
    if (after.length < before.length) edits.push([[...path, after.length]]);
  } else if (isObject(before) && isObject(after) && keepsOrder(before, after)) {
    for (const key of Object.keys(before))
      if (!Object.hasOwn(after, key)) edits.push([[...path, key]]);
    for (const [key, field] of Object.entries(after)) {
      if (field !== before[key]) compare(before[key], field, [...path, key], edits);
    }
  } else if (before !== after) edits.push([path, after]);
  // Taking the first card of a deck changes every other, and each edit repeats its path.
  const whole: Edit = [path, after];
  if (edits.length > start + 1 && lengthOf(edits.slice(start)) > lengthOf([whole])) {
    edits.splice(start, Infinity, whole);
  }
}

export function patchBetween(before: Json, after: Json): Edit[] {
  const edits: Edit[] = [];
  compare(before, after, [], edits);
  return edits;
}

type Container = Record<string | number, Json>;

/** The result shares with `state` whatever did not change. */
export function patched(state: Json, patch: readonly Edit[]): Json {
  const root: Container = { state };
  const copies = new Set<Json>();
  for (const [path, ...value] of patch) {
    let [parent, key]: [Container, string | number] = [root, 'state'];
    for (const next of path) {
      const child = parent[key] as JsonObject;
      const copy = copies.has(child) ? child : isList(child) ? [...child] : { ...child };
      copies.add((parent[key] = copy));
      [parent, key] = [copy as Container, next];
    }
    if (value.length === 1) parent[key] = value[0];
    else if (Array.isArray(parent)) parent.length = Number(key);
    else Reflect.deleteProperty(parent, key);
  }
  return root.state as Json;
}
