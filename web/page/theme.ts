import { Observable } from '../state.ts';
import { Persisted } from '../persisted.ts';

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

/** Switching back to what the system has goes on following the system. */
export function setDark(wanted: boolean): void {
  chosen.set(wanted === system.matches ? null : wanted ? 'dark' : 'light');
}
