import { reducedMotion } from '../../../ui/index.ts';
import { POWERS } from '../round/powers.tsx';
import { type Arena, BURST_MS } from './arena.ts';
import type { Viewport } from './camera.ts';
import type { Surface } from './canvas.tsx';
import { darker } from './darker.ts';
import { type Head, STEPS } from './playback.ts';

interface Scene {
  readonly arena: Arena;
  readonly heads: readonly Head[];
  readonly viewport: Viewport;
  /** The seat whose runner stands out. */
  readonly seat: number | null;
}

const TRAIL_OPACITY = 0.5;
const RIM = 0.25;
const LONGEST_NAME = 16;

/** Grid lines are drawn from this many pixels a cell. */
const RULED_FROM = 10;

const OUTLINES = {
  BOOST: new Path2D(POWERS.BOOST.path),
  SHIELD: new Path2D(POWERS.SHIELD.path),
  SPLASH: new Path2D(POWERS.SPLASH.path),
};

/** Runs `draw` in the arena's units, in which a cell is 1 wide. */
function inArena(
  { ctx, width, height }: Surface,
  { x, y, scale }: Viewport,
  draw: () => void,
): void {
  ctx.save();
  ctx.translate(width / 2, height / 2);
  ctx.scale(scale, scale);
  ctx.translate(-x, -y);
  draw();
  ctx.restore();
}

function disc(ctx: Surface['ctx'], x: number, y: number, radius: number): void {
  ctx.beginPath();
  ctx.arc(x, y, radius, 0, 2 * Math.PI);
}

export function paintScene(surface: Surface, scene: Scene): void {
  const { ctx, width, height, theme } = surface;
  const { arena, heads, viewport } = scene;
  ctx.fillStyle = theme('--beyond');
  ctx.fillRect(0, 0, width, height);
  inArena(surface, viewport, () => {
    floor(surface, scene);
    ctx.drawImage(arena.rims.canvas, 0, RIM);
    ctx.drawImage(arena.land.canvas, 0, 0);
    ctx.globalAlpha = TRAIL_OPACITY;
    ctx.drawImage(arena.trails.canvas, 0, 0);
    for (const head of heads) freshTrail(ctx, arena, head);
    ctx.globalAlpha = 1;
    powerUps(ctx, scene);
    for (const head of heads) runner(ctx, scene, head);
    if (!reducedMotion.matches) bursts(surface, arena);
  });
  names(surface, scene);
}

function floor({ ctx, width, height, theme }: Surface, { arena: { size }, viewport }: Scene): void {
  const wall = Math.max(0.3, 2 / viewport.scale);
  ctx.strokeStyle = theme('--wall');
  ctx.lineWidth = 2 * wall;
  ctx.strokeRect(0, 0, size, size);
  ctx.fillStyle = theme('--floor');
  ctx.fillRect(0, 0, size, size);
  if (viewport.scale < RULED_FROM) return;
  const linesAround = (middle: number, pixels: number, draw: (at: number) => void) => {
    const reach = pixels / 2 / viewport.scale;
    const last = Math.min(size - 1, middle + reach);
    for (let at = Math.max(1, Math.ceil(middle - reach)); at <= last; at++) draw(at);
  };
  ctx.fillStyle = theme('--rule');
  linesAround(viewport.x, width, (x) => {
    ctx.fillRect(x, 0, 1 / viewport.scale, size);
  });
  linesAround(viewport.y, height, (y) => {
    ctx.fillRect(0, y, size, 1 / viewport.scale);
  });
}

/** The piece between a runner's last cell and where it has glided to. */
function freshTrail(
  ctx: Surface['ctx'],
  arena: Arena,
  { seat, x, y, from, direction }: Head,
): void {
  const [dx, dy] = STEPS[direction];
  if (arena.land.seatAt(from.x + dx, from.y + dy) === seat) return;
  const [across, down] = [Math.abs(x - from.x), Math.abs(y - from.y)];
  ctx.fillStyle = arena.players.get(seat)?.color ?? 'transparent';
  if (dx !== 0) ctx.fillRect(dx > 0 ? from.x + 1 : x, y, across, 1);
  else ctx.fillRect(x, dy > 0 ? from.y + 1 : y, 1, down);
}

function powerUps(ctx: Surface['ctx'], { arena, viewport }: Scene): void {
  const radius = Math.max(0.62, Math.min(7 / viewport.scale, 3));
  for (const { x, y, kind } of arena.frame.get()?.powerUps ?? []) {
    ctx.save();
    ctx.translate(x + 0.5, y + 0.5);
    ctx.scale(radius / 12, radius / 12);
    disc(ctx, 0, 0, 12);
    ctx.fillStyle = POWERS[kind].color;
    ctx.fill();
    ctx.strokeStyle = ctx.fillStyle = '#fff';
    ctx.lineWidth = 1.5;
    ctx.stroke();
    ctx.translate(-12, -12);
    ctx.fill(OUTLINES[kind]);
    ctx.restore();
  }
}

function runner(ctx: Surface['ctx'], { arena, viewport, seat }: Scene, head: Head): void {
  const color = arena.players.get(head.seat)?.color ?? '#888888';
  const [dx, dy] = STEPS[head.direction];
  const side = Math.max(1.1, 7 / viewport.scale);
  ctx.save();
  ctx.translate(head.x + 0.5, head.y + 0.5);
  ctx.rotate(Math.atan2(dy, dx));
  ctx.scale(side, side);
  ctx.lineCap = ctx.lineJoin = 'round';

  ctx.beginPath();
  ctx.roundRect(-0.5, -0.5, 1, 1, 0.22);
  ctx.fillStyle = darker(color);
  ctx.fill();
  ctx.strokeStyle = '#fff';
  ctx.lineWidth = head.seat === seat ? 0.14 : 0.06;
  ctx.stroke();

  ctx.beginPath();
  for (const tip of head.boostTicks > 0 ? [0.02, 0.32] : [0.16]) {
    ctx.moveTo(tip - 0.24, -0.24);
    ctx.lineTo(tip, 0);
    ctx.lineTo(tip - 0.24, 0.24);
  }
  ctx.lineWidth = 0.13;
  ctx.stroke();

  if (head.shieldTicks > 0) {
    disc(ctx, 0, 0, 0.95);
    ctx.strokeStyle = '#58b4ff';
    ctx.stroke();
  }
  ctx.restore();
}

function bursts({ ctx, now }: Surface, arena: Arena): void {
  for (const { seat, x, y, at } of arena.bursts) {
    const age = Math.max(0, now - at) / BURST_MS;
    if (age >= 1) continue;
    disc(ctx, x + 0.5, y + 0.5, 0.5 + 3 * Math.sqrt(age));
    ctx.strokeStyle = arena.players.get(seat)?.color ?? 'transparent';
    ctx.lineWidth = 0.6 * (1 - age);
    ctx.stroke();
  }
}

/** Where names would overlap, the player's own wins, and then the one with more land. */
function names({ ctx, width, height, theme }: Surface, scene: Scene): void {
  const { arena, heads, viewport } = scene;
  const rank = ({ seat }: Head) => Number(seat !== scene.seat);
  const { scale } = viewport;
  ctx.font = `600 ${scale < RULED_FROM ? 11 : 13}px system-ui, sans-serif`;
  ctx.textAlign = 'center';
  ctx.lineJoin = 'round';
  ctx.lineWidth = 3;
  ctx.strokeStyle = theme('--floor');
  ctx.fillStyle = theme('--ink');
  const drawn: { middle: number; top: number; half: number }[] = [];
  for (const { seat, x, y } of heads.toSorted((a, b) => rank(a) - rank(b))) {
    const letters = Array.from(arena.players.get(seat)?.username ?? '');
    const short = letters.slice(0, LONGEST_NAME).join('') + (letters[LONGEST_NAME] ? '…' : '');
    // Isolated, so that the ellipsis ends a right-to-left name too.
    const name = `\u2068${short}\u2069`;
    const above = width / 2 + (x + 0.5 - viewport.x) * scale;
    const half = ctx.measureText(name).width / 2 + 2;
    const middle = Math.max(half, Math.min(above, width - half));
    const over = height / 2 + (y - viewport.y) * scale;
    const top = Math.max(12, over - 8);
    const isCovered = drawn.some(
      (other) =>
        Math.abs(other.top - top) < 12 && Math.abs(other.middle - middle) < other.half + half,
    );
    if (isCovered || above < 0 || above > width || over < 0) continue;
    drawn.push({ middle, top, half });
    ctx.strokeText(name, middle, top);
    ctx.fillText(name, middle, top);
  }
}

export function paintMap(surface: Surface, { arena, heads, viewport, seat }: Scene): void {
  const { ctx, width, height, theme } = surface;
  ctx.fillStyle = theme('--floor');
  ctx.fillRect(0, 0, width, height);
  inArena(surface, viewport, () => {
    ctx.imageSmoothingEnabled = viewport.scale < 1;
    ctx.drawImage(arena.land.canvas, 0, 0);
    ctx.globalAlpha = TRAIL_OPACITY;
    ctx.drawImage(arena.trails.canvas, 0, 0);
    ctx.globalAlpha = 1;
    ctx.fillStyle = ctx.strokeStyle = theme('--ink');
    ctx.lineWidth = 1.5 / viewport.scale;
    for (const head of heads) {
      disc(ctx, head.x + 0.5, head.y + 0.5, 1.5 / viewport.scale);
      ctx.fill();
      if (head.seat !== seat) continue;
      disc(ctx, head.x + 0.5, head.y + 0.5, 5 / viewport.scale);
      ctx.stroke();
    }
  });
}
