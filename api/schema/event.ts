import type { ObjectFieldsShape } from '@pothos/core';
import type { TurnPassed } from '../engine/table/facts.ts';
import type { EventView, ResultView } from '../engine/table/view.ts';
import type { Seat, Tagged } from '../engine/vocabulary.ts';
import { perSchema, type PothosTypes } from './builder.ts';
import { playerTypes } from './player.ts';

export const eventTypes = perSchema((builder) => {
  const { ResultRef } = playerTypes(builder);

  const GameEvent = builder.interfaceRef<EventView>('GameEvent').implement({
    description: 'Something that happened in a game, as the viewer may know it.',
    resolveType: ({ fact }) => fact.type,
    fields: (t) => ({
      version: t.exposeInt('version', { description: "Its place in the game's history, from 1." }),
      at: t.expose('at', { type: 'DateTime', description: 'When it happened.' }),
    }),
  });

  /** An event type, named as its fact's `type`. */
  function eventType<Fact extends Tagged>(
    name: Fact['type'],
    description: string,
    fields: ObjectFieldsShape<PothosTypes, EventView<Fact>>,
  ) {
    const ref = builder.objectRef<EventView<Fact>>(name);
    builder.objectType(ref as ReturnType<typeof builder.objectRef<EventView>>, {
      description,
      interfaces: [GameEvent],
    });
    builder.objectFields(ref, fields);
    return ref;
  }

  eventType<Tagged & { seat: Seat; username: string }>(
    'PlayerJoined',
    'Someone sat down.',
    (t) => ({
      seat: t.int({ description: 'Where.', resolve: ({ fact }) => fact.seat }),
      username: t.string({ description: 'Who.', resolve: ({ fact }) => fact.username }),
    }),
  );

  eventType<Tagged & { seat: Seat }>('PlayerLeft', 'Someone stood up or resigned.', (t) => ({
    seat: t.int({ description: 'The seat that they had.', resolve: ({ fact }) => fact.seat }),
  }));

  eventType<Tagged & { seat: Seat }>(
    'HostChanged',
    'The host went offline, and a player took the table over.',
    (t) => ({
      seat: t.int({ description: "The new host's.", resolve: ({ fact }) => fact.seat }),
    }),
  );

  eventType('GameStarted', 'The wait for players is over.', () => ({}));

  eventType<TurnPassed>(
    'TurnPassed',
    'A turn that went by with no action: nothing was legal, the player left, or the clock ran out.',
    (t) => ({
      seat: t.int({ description: 'Whose turn it was.', resolve: ({ fact }) => fact.seat }),
      timedOut: t.boolean({
        description: 'Whether it was the clock.',
        resolve: (e) => e.fact.timedOut,
      }),
    }),
  );

  eventType<Tagged & { result: ResultView }>('GameEnded', "A game's last event.", (t) => ({
    result: t.field({ type: ResultRef, description: 'How.', resolve: ({ fact }) => fact.result }),
  }));

  return { GameEvent, eventType };
});
