import { vi } from 'vitest';

// A worker runs many files, so that it loads the libraries once. Our own modules are evaluated anew
// for each file: no file sees another's state, and a hook that a rig declares holds in every file.
vi.resetModules();
