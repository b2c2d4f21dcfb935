// The screen that a game's author wrote. docs/plugin-screens.md describes what it is given.
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import type { LegalMove } from '../../play/game.ts';
import { connectCount } from '../../server/index.ts';
import { useObservable } from '../../state.ts';
import type { Update } from './fragments.ts';
import { listings } from './list.ts';

type Draw = (element: HTMLElement, given: object) => unknown;

interface Loaded {
  readonly url: string;
  /** Null once it has failed. */
  readonly draw: Draw | null;
  readonly failure?: string;
}

function failed(url: string, cause: unknown): Loaded {
  // The author finds the stack in the browser's console.
  console.error(cause);
  return { url, draw: null, failure: cause instanceof Error ? cause.message : String(cause) };
}

async function load(url: string): Promise<Loaded> {
  try {
    const module = (await import(/* @vite-ignore */ url)) as { default?: unknown };
    if (typeof module.default === 'function') return { url, draw: module.default as Draw };
    return failed(url, 'Its default export is not a function.');
  } catch (error) {
    return failed(url, error);
  }
}

export function useOwnScreen(mode: string) {
  const path = useObservable(listings)?.find((each) => each.mode === mode)?.plugin?.screen;
  // A browser loads an address only once, and after a reconnection the file may be another.
  const connection = useObservable(connectCount);
  const url = path && `${path}?connection=${connection}`;
  const [loaded, setLoaded] = useState<Loaded | null>(null);
  useEffect(() => {
    if (!url) return;
    let isWanted = true;
    void load(url).then((outcome) => {
      if (isWanted) setLoaded(outcome);
    });
    return () => {
      isWanted = false;
    };
  }, [url]);

  const screen = url ? loaded : null;
  function fail(cause: unknown) {
    const broken = failed(screen?.url ?? '', cause);
    setLoaded((latest) => (latest === screen ? broken : latest));
  }
  return { ...screen, isLoading: !!url && !loaded, fail };
}

interface Props {
  update: Update;
  draw: Draw;
  onPlay: (move: LegalMove) => void;
  onFail: (cause: unknown) => void;
}

export function OwnScreen({ update: { game, legalMoves = [] }, draw, onPlay, onFail }: Props) {
  const element = useRef<HTMLDivElement>(null);
  // A listener that the screen added at its first call still plays in the turn that is on show.
  const latestPlay = useRef(onPlay);
  useLayoutEffect(() => {
    latestPlay.current = onPlay;
  });

  const redraw = useEffectEvent(async (target: HTMLElement) => {
    const { view, toAct, ownSettings: settings } = game.state;
    const players = game.players.map(({ seat, username: name, color }) => ({ seat, name, color }));
    const seat = game.me?.seat ?? null;
    // Copies, so that a screen which sorts or edits them cannot change the rest of the page.
    const given = structuredClone({ view, seat, legalMoves, players, toAct, settings });
    const play = ({ move, input = {} }: LegalMove) => {
      latestPlay.current({ move, input });
    };
    try {
      await draw(target, { ...given, play });
    } catch (error) {
      onFail(error);
    }
  });
  useLayoutEffect(() => {
    if (element.current) void redraw(element.current);
  }, [draw, game.state]);

  return <div ref={element} className="card plugin-own" role="group" aria-label="Board" />;
}
