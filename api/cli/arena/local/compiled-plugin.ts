import type { GameModule } from '../../../games/game-module.ts';
import { BotPool } from '../../../plugins/bot-pool.ts';
import { evaluate } from '../../../plugins/evaluate.ts';
import type { Plugin } from '../../../plugins/load.ts';
import { moduleOf } from '../../../plugins/module.ts';
import { checkedDefinition, gameOf } from '../../../plugins/shape.ts';

/** What of a plug-in can be sent to a thread, which then runs the same code even after an edit. */
export type CompiledPlugin = Pick<Plugin, 'file' | 'sources' | 'compiled' | 'version' | 'screen'>;

export function moduleFromCompiled(plugin: CompiledPlugin): GameModule {
  const { file, compiled } = plugin;
  const definition = checkedDefinition(
    evaluate(file, ({ filename = file }) => ({ code: compiled.get(filename) ?? '' })),
  );
  // Its house bots think on this thread, so the pool never starts one.
  return moduleOf({ ...plugin, definition, game: gameOf(definition) }, new BotPool());
}
