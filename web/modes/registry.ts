import type { Mode } from './mode.ts';

const modes = new Map<string, Mode>();

/** Call it before the first render. Pages list the modes in this order. */
export function registerModes(list: readonly Mode[]): void {
  for (const mode of list) modes.set(mode.name, mode);
}

export const allModes = () => [...modes.values()];

export function modeOf({ mode }: { mode: string }): Mode {
  const found = modes.get(mode);
  if (!found) throw new Error(`The mode ${mode} is not registered.`);
  return found;
}

export const modeOptions = () =>
  allModes().map(({ name, title }) => ({ value: name, label: title }));

export const pathOf = (name: string) => `/${name.toLowerCase()}`;

export const leaderboardPath = (name: string) => `/leaderboards${pathOf(name)}`;
