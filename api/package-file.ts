import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

const root = dirname(createRequire(import.meta.url).resolve('#package'));

/** A file that ships with the package, wherever that is installed and whether or not it is built. */
export const packageFile = (...path: string[]) => join(root, ...path);
