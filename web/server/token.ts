import { Watched } from './watched.ts';

const KEY = 'wardroom.token';

function stored(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

/** Shared by all tabs of this browser. */
export const token = new Watched(stored());

token.listen(() => {
  const value = token.get();
  try {
    if (value === null) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, value);
  } catch {
    // Where storage is blocked, the token lasts as long as the page.
  }
});

addEventListener('storage', () => {
  token.set(stored());
});
