import { Observable } from '../state.ts';
import type { Mode } from './mode.ts';

/** The modes that a server has beyond those built into this client. */
export interface AddedModes {
  /** Null until the server has listed them. */
  readonly list: Observable<readonly Mode[] | null>;
  /** Serves for a mode that is not in the list, so that the other games never wait for it. */
  readonly standIn: (name: string) => Mode;
  readonly fragments: Mode['fragments'];
}

let builtIn: readonly Mode[] = [];
let added: AddedModes | undefined;

const noList = new Observable<readonly Mode[] | null>([]);

/** Call it before the first render. Pages list the modes in this order. */
export function registerModes(list: readonly Mode[], more?: AddedModes): void {
  [builtIn, added] = [list, more];
}

export const addedModes = () => added?.list ?? noList;

export const allModes = () => [...builtIn, ...(addedModes().get() ?? [])];

export const allFragments = () => [...builtIn, added].flatMap((each) => each?.fragments ?? []);

export const isBuiltIn = (name: string) => builtIn.some((mode) => mode.name === name);

export const listedMode = (name: string) => allModes().find((mode) => mode.name === name);

export function modeOf({ mode }: { mode: string }): Mode {
  const found = listedMode(mode) ?? added?.standIn(mode);
  if (!found) throw new Error(`The mode ${mode} is not registered.`);
  return found;
}

export const modeOptions = () =>
  allModes().map(({ name, title }) => ({ value: name, label: title }));

const slugOf = (name: string) => name.toLowerCase().replaceAll('_', '-');

/** An added game has a prefix, since it may be named as one of the client's own pages is. */
export const pathOf = (name: string) => `${isBuiltIn(name) ? '' : '/play'}/${slugOf(name)}`;

export const leaderboardPath = (name: string) => `/leaderboards/${slugOf(name)}`;
