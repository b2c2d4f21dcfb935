import type { MovePlayedView, PluginView } from '../engine/plugin/view.ts';
import { perSchema } from './builder.ts';
import { eventTypes } from './event.ts';

/** The author's code runs, and its result can be as large as the state. */
const DRAWING_COST = { cost: { points: 200 } };

/** What the games of all plug-ins share. The API has these types even without one. */
export const pluginTypes = perSchema((builder) => {
  const { eventType } = eventTypes(builder);

  const SECRET = "Null for another seat's move, in a game that hides them.";

  eventType<MovePlayedView>('MovePlayed', 'A move in a plug-in game.', (t) => ({
    seat: t.int({ description: 'Who moved.', resolve: ({ fact }) => fact.seat }),
    name: t.string({
      nullable: true,
      description: `Which move. ${SECRET}`,
      resolve: ({ fact }) => fact.move,
    }),
    input: t.field({
      type: 'JSON',
      nullable: true,
      description: `What was sent with it. ${SECRET}`,
      resolve: ({ fact }) => fact.input,
    }),
  }));

  const PluginState = builder.objectRef<PluginView>('PluginState').implement({
    description: 'A position in a plug-in game.',
    fields: (t) => ({
      toAct: t.exposeIntList('toAct', {
        description: 'The seats that the game waits for; several in a simultaneous turn.',
      }),
      ownSettings: t.expose('settings', {
        type: 'JSON',
        description: "The game's own settings, with their defaults filled in.",
      }),
      view: t.field({
        type: 'JSON',
        description: 'What the viewer may see; `{}` before the start.',
        extensions: DRAWING_COST,
        resolve: (seen) => seen.json(),
      }),
      text: t.string({
        description: 'The same, drawn for a terminal.',
        extensions: DRAWING_COST,
        resolve: (seen) => seen.text(),
      }),
      grid: t.field({
        type: 'JSON',
        nullable: true,
        description:
          'Rows of cells, each with any of `label`, `seat` and `move`. Null before the start, and in a game that has no `board`.',
        extensions: DRAWING_COST,
        resolve: (seen) => seen.board(),
      }),
    }),
  });

  return { PluginState };
});
