import { NotJson } from './errors.ts';

export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

export interface JsonObject {
  readonly [key: string]: Json;
}

export const isList = (value: unknown): value is readonly Json[] => Array.isArray(value);

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Not a Set, a Date or an instance of any other class. */
function isPlain(value: object): boolean {
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || !prototype || !Object.getPrototypeOf(prototype);
}

/** Deeper nesting than this is taken for an object that contains itself. */
const MOST_DEPTH = 64;

class Misfit extends Error {
  readonly path: string[] = [];
}

function kindOf(value: unknown): string {
  if (typeof value === 'object') return `a ${(value as object).constructor.name}`;
  return typeof value === 'number' || value === undefined ? String(value) : `a ${typeof value}`;
}

function copyOf(value: unknown, depth: number): Json {
  if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
  // Adding 0 turns -0 into 0, as JSON does.
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  if (typeof value !== 'object') throw new Misfit(`is ${kindOf(value)}`);
  if (depth > MOST_DEPTH) throw new Misfit('contains itself, or is nested too deeply');
  const isArray = Array.isArray(value);
  if (!isArray && !isPlain(value)) throw new Misfit(`is ${kindOf(value)}`);
  let key: string | number = 0;
  try {
    if (isArray) {
      const items = new Array<Json>(value.length);
      for (; key < value.length; key++) items[key] = copyOf(value[key], depth + 1);
      return items;
    }
    const fields: Record<string, Json> = {};
    for (key of Object.keys(value)) {
      const field = (value as Record<string, unknown>)[key];
      if (key === '__proto__') throw new Misfit('has a name that JavaScript reserves');
      if (field !== undefined) fields[key] = copyOf(field, depth + 1);
    }
    return fields;
  } catch (error) {
    if (error instanceof Misfit) error.path.unshift(isArray ? `[${key}]` : `.${key}`);
    throw error;
  }
}

const SHOWN_STEPS = 8;

/**
 * A deep copy that shares nothing, without the fields that are undefined. For the error, `name` says
 * what the value is, and `maker` which of the author's functions made it.
 */
export function jsonCopy(value: unknown, name: string, maker = name): Json {
  try {
    return copyOf(value, 0);
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const advice = 'use only plain objects, arrays, strings, finite numbers, booleans and null';
    const path = error.path.slice(0, SHOWN_STEPS).join('');
    throw new NotJson(
      maker,
      `made something that is not JSON: ${name}${path} ${error.message}; ${advice}`,
    );
  }
}

/** Makes a value read-only, all the way down. What is frozen already is passed over. */
export function frozen<Value extends Json>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values<Json>(value)) frozen(part);
  return Object.freeze(value);
}

/** The order of an object's keys does not count, nor do keys whose value is undefined. */
export function isSameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (isList(a) && isList(b)) {
    return a.length === b.length && a.every((item, index) => isSameJson(item, b[index]));
  }
  if (!isObject(a) || !isObject(b) || !isPlain(a) || !isPlain(b)) return false;
  for (const key in a) if (!isSameJson(a[key], b[key])) return false;
  for (const key in b) if (!Object.hasOwn(a, key) && b[key] !== undefined) return false;
  return true;
}
