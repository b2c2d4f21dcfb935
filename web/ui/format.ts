export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;

const list = new Intl.ListFormat('en-GB');

export const formatList = (items: Iterable<string>) => list.format(items);

export const listParts = (items: Iterable<string>) => list.formatToParts(items);

const UNITS = [
  [86_400, 'day'],
  [3600, 'hour'],
  [60, 'minute'],
] as const;

/** Uses the largest unit that divides it exactly. */
export function formatDuration(seconds: number): string {
  const [length, unit] = UNITS.find(([each]) => seconds % each === 0) ?? [1, 'second'];
  return plural(seconds / length, unit);
}
