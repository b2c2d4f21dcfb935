import { Refusal, withinRange } from './refusal.ts';
import type { Asked } from './rules.ts';

export interface Range {
  readonly usual: number;
  readonly least: number;
  readonly most: number;
}

export const turnLength = (usual: number): Range => ({ usual, least: 1, most: 86_400 });

/** A longer turn than usual counts as usual: it wins nobody a game, as a shorter one can. */
export function areUsual<Name extends string>(
  ranges: Readonly<Record<Name, Range>>,
  numbers: Readonly<Record<NoInfer<Name>, number>>,
): boolean {
  return (Object.keys(ranges) as Name[]).every((name) => {
    const excess = numbers[name] - ranges[name].usual;
    return name === 'turnSeconds' ? excess >= 0 : excess === 0;
  });
}

/** Each number as it was asked for, or else its usual value. */
export function numbersWithin<Name extends string>(
  ranges: Readonly<Record<Name, Range>>,
  asked: Asked<Record<NoInfer<Name>, number>>,
): Record<Name, number> | Refusal {
  const numbers: Partial<Record<Name, number>> = {};
  for (const name of Object.keys(ranges) as Name[]) {
    const { usual, least, most } = ranges[name];
    const value = withinRange(name, asked[name] ?? usual, least, most);
    if (value instanceof Refusal) return value;
    numbers[name] = value;
  }
  return numbers as Record<Name, number>;
}
