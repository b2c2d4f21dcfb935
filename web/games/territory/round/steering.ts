import { type PointerEvent, useRef, useState } from 'react';
import type { Client } from 'urql';
import { graphql, isOffline } from '../../../server/index.ts';
import { useKeyDown } from '../../../ui/index.ts';
import type { Direction } from '../fragments.ts';

const Steer = graphql(`
  mutation Steer($gameId: ID!, $direction: Direction!) {
    steer(input: { gameId: $gameId, direction: $direction }) {
      tick
    }
  }
`);

/** By `KeyboardEvent.code`, so that WASD is the same four keys in any layout. */
export type Keys = Readonly<Partial<Record<string, Direction>>>;

export const WASD: Keys = { KeyW: 'UP', KeyA: 'LEFT', KeyS: 'DOWN', KeyD: 'RIGHT' };
export const ARROWS: Keys = {
  ArrowUp: 'UP',
  ArrowLeft: 'LEFT',
  ArrowDown: 'DOWN',
  ArrowRight: 'RIGHT',
};

const SWIPE_PIXELS = 18;

/** Listens for the keys, and gives the handlers for swipes. One swipe can hold several turns. */
export function useSteering(client: Client, gameId: string, keys: Keys) {
  const [hasSteered, setHasSteered] = useState(false);
  const swipe = useRef<{ id: number; x: number; y: number; sent?: Direction }>(null);

  function steer(direction: Direction) {
    // A turn that waited for the connection would come at the wrong moment.
    if (isOffline.get()) return;
    setHasSteered(true);
    void client.mutation(Steer, { gameId, direction }).toPromise();
  }

  useKeyDown((event) => {
    const direction = keys[event.code];
    if (!direction) return;
    event.preventDefault();
    if (!event.repeat) steer(direction);
  });

  const swiping = {
    onPointerDown({ pointerId: id, clientX: x, clientY: y }: PointerEvent) {
      swipe.current = { id, x, y };
    },
    onPointerMove({ pointerId: id, clientX: x, clientY: y, buttons }: PointerEvent) {
      const last = swipe.current;
      if (last?.id !== id || buttons === 0) return;
      const [dx, dy] = [x - last.x, y - last.y];
      if (Math.hypot(dx, dy) < SWIPE_PIXELS) return;
      const [across, down] = [dx > 0 ? 'RIGHT' : 'LEFT', dy > 0 ? 'DOWN' : 'UP'] as const;
      const direction = Math.abs(dx) > Math.abs(dy) ? across : down;
      if (direction !== last.sent) steer(direction);
      swipe.current = { id, x, y, sent: direction };
    },
  };
  return { swiping, hasSteered };
}
