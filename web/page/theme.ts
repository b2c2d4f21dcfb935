import { Observable, Persisted } from '../state.ts';

const system = matchMedia('(prefers-color-scheme: dark)');

/** public/theme.js reads it too. */
const chosen = new Persisted<string | null>('wardroom.theme', null, { isText: true });

export const isDark = new Observable(false);

function apply(): void {
  isDark.set(chosen.get() === null ? system.matches : chosen.get() === 'dark');
  document.documentElement.dataset.theme = isDark.get() ? 'dark' : 'light';
}

apply();
chosen.listen(apply);
system.addEventListener('change', apply);

/** Choosing the system's own theme forgets the choice, so the page follows the system again. */
export function setDark(wanted: boolean): void {
  chosen.set(wanted === system.matches ? null : wanted ? 'dark' : 'light');
}
