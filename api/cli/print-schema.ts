import { writeFileSync } from 'node:fs';
import { printSchema } from 'graphql';
import { builtInGames } from '../games/index.ts';
import { packageFile } from '../package-file.ts';
import { buildSchema } from '../schema/schema.ts';

writeFileSync(packageFile('schema.graphql'), `${printSchema(buildSchema(builtInGames))}\n`);
