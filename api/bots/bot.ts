import type { Dice } from '../games/chance.ts';
import type { Tagged } from '../games/rules.ts';
import type { BotLevel } from '../games/table/facts.ts';

/** The house's player for one mode. It sees what any player in its seat sees, and keeps nothing. */
export interface Bot<View extends Tagged = Tagged> {
  act(view: View, level: BotLevel, dice: Dice): Tagged;
}
