import { builtInGames } from '../../api/games/index.ts';
import { buildSchema } from '../../api/schema/schema.ts';

export const schema = buildSchema(builtInGames);
