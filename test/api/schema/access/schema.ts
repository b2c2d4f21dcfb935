import { buildSchema } from '../../../../api/schema/schema.ts';
import { CONNECT_FOUR, gamesWith, SEALED_BIDS } from '../../../rig/plugin-games.ts';

/** With a plug-in that has secrets, and one that has none. */
export const games = gamesWith([SEALED_BIDS, CONNECT_FOUR]);

export const schema = buildSchema(games);
