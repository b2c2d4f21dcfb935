import { useEffect, useState } from 'react';
import { useClient } from 'urql';
import { codeOf, RETRY_MS } from '../../../server/index.ts';
import { Observable } from '../../../state.ts';
import { ArenaTicked, type Frame, type Game, type Runner } from '../fragments.ts';
import { darker } from './darker.ts';
import { Layer } from './layer.ts';
import { LivePlayback, type Playback } from './playback.ts';

type Player = Game['players'][number];

interface Burst extends Runner {
  readonly at: number;
}

export const BURST_MS = 600;

/** A round as this page shows it. The canvases read it as they paint, and React follows `frame`. */
export class Arena<Source extends Playback = Playback> {
  readonly frame = new Observable<Frame | null>(null);
  readonly playback: Source;
  readonly land: Layer;
  /** The land in darker colors, for its rim. */
  readonly rims: Layer;
  readonly trails: Layer;
  players: ReadonlyMap<number, Player> = new Map();
  bursts: readonly Burst[] = [];

  constructor(
    readonly size: number,
    playbackFor: (show: (frame: Frame, isSkipping?: boolean) => void) => Source,
  ) {
    this.playback = playbackFor(this.#show);
    this.land = new Layer(size);
    this.rims = new Layer(size);
    this.trails = new Layer(size);
  }

  setPlayers(players: readonly Player[]): void {
    this.players = new Map(players.map((player) => [player.seat, player]));
    const colors = new Map(players.map(({ seat, color }) => [seat, color]));
    this.land.setColors(colors);
    this.trails.setColors(colors);
    this.rims.setColors(new Map(players.map(({ seat, color }) => [seat, darker(color)])));
  }

  readonly #show = (frame: Frame, isSkipping = frame.isKeyframe) => {
    const { land, trails, runners, isKeyframe } = frame;
    this.land.add(land, isKeyframe);
    this.rims.add(land, isKeyframe);
    this.trails.add(trails, isKeyframe);
    const now = performance.now();
    const before = isSkipping ? [] : (this.frame.get()?.runners ?? []);
    const gone = before.filter(({ seat }) => !runners.some((runner) => runner.seat === seat));
    this.bursts = [
      ...this.bursts.filter(({ at }) => now - at < BURST_MS),
      ...gone.map((runner) => ({ ...runner, at: now })),
    ];
    this.frame.set(frame);
  };
}

/** After a lost connection graphql-ws subscribes again by itself, which brings a keyframe. */
export function useArena(game: Game): Arena {
  const client = useClient();
  const { size, tickMs } = game.state;
  const [arena] = useState(() => new Arena(size, (show) => new LivePlayback(tickMs, show)));
  const [attempt, setAttempt] = useState(0);

  useEffect(() => {
    arena.setPlayers(game.players);
  }, [arena, game.players]);

  useEffect(() => {
    let retry: ReturnType<typeof setTimeout> | undefined;
    const subscription = client
      .subscription(ArenaTicked, { gameId: game.id })
      .subscribe(({ data, error }) => {
        if (data) arena.playback.receive(data.arenaTicked, performance.now());
        if (codeOf(error) === 'UNAVAILABLE') retry = setTimeout(setAttempt, RETRY_MS, attempt + 1);
      });
    return () => {
      clearTimeout(retry);
      subscription.unsubscribe();
    };
  }, [arena, attempt, client, game.id]);

  return arena;
}
