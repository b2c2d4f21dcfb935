import { reducedMotion } from '../../../ui/motion.ts';
import { type Arena, BURST_MS } from './arena.ts';
import type { Lens } from './camera.ts';
import type { Easel } from './canvas.tsx';
import { darker } from './darker.ts';
import { type Head, STEPS } from './playback.ts';
import { POWERS } from '../round/powers.tsx';

export interface Scene {
  readonly arena: Arena;
  readonly heads: readonly Head[];
  readonly lens: Lens;
  /** The seat whose runner stands out. */
  readonly seat: number | null;
}

const TRAIL_OPACITY = 0.5;
const RIM = 0.25;
const LONGEST_NAME = 16;

/** From this many pixels to a cell, the cells are ruled. */
const RULED_FROM = 10;

const OUTLINES = {
  BOOST: new Path2D(POWERS.BOOST.path),
  SHIELD: new Path2D(POWERS.SHIELD.path),
  SPLASH: new Path2D(POWERS.SPLASH.path),
};

/** Runs `draw` in the arena's units, in which a cell is 1 wide. */
function inArena({ pen, width, height }: Easel, { x, y, scale }: Lens, draw: () => void): void {
  pen.save();
  pen.translate(width / 2, height / 2);
  pen.scale(scale, scale);
  pen.translate(-x, -y);
  draw();
  pen.restore();
}

function disc(pen: Easel['pen'], x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function paintScene(easel: Easel, scene: Scene): void {
  const { pen, width, height, theme } = easel;
  const { arena, heads, lens } = scene;
  pen.fillStyle = theme('--beyond');
  pen.fillRect(0, 0, width, height);
  inArena(easel, lens, () => {
    floor(easel, scene);
    pen.drawImage(arena.rims.canvas, 0, RIM);
    pen.drawImage(arena.land.canvas, 0, 0);
    pen.globalAlpha = TRAIL_OPACITY;
    pen.drawImage(arena.trails.canvas, 0, 0);
    for (const head of heads) freshTrail(pen, arena, head);
    pen.globalAlpha = 1;
    powerUps(pen, scene);
    for (const head of heads) runner(pen, scene, head);
    if (!reducedMotion.matches) bursts(easel, arena);
  });
  names(easel, scene);
}

function floor({ pen, width, height, theme }: Easel, { arena: { size }, lens }: Scene): void {
  const wall = Math.max(0.3, 2 / lens.scale);
  pen.strokeStyle = theme('--wall');
  pen.lineWidth = 2 * wall;
  pen.strokeRect(0, 0, size, size);
  pen.fillStyle = theme('--floor');
  pen.fillRect(0, 0, size, size);
  if (lens.scale < RULED_FROM) return;
  const linesAround = (middle: number, pixels: number, draw: (at: number) => void) => {
    const reach = pixels / 2 / lens.scale;
    const last = Math.min(size - 1, middle + reach);
    for (let at = Math.max(1, Math.ceil(middle - reach)); at <= last; at++) draw(at);
  };
  pen.fillStyle = theme('--rule');
  linesAround(lens.x, width, (x) => {
    pen.fillRect(x, 0, 1 / lens.scale, size);
  });
  linesAround(lens.y, height, (y) => {
    pen.fillRect(0, y, size, 1 / lens.scale);
  });
}

/** The piece between a runner's last cell and where it has glided to. */
function freshTrail(pen: Easel['pen'], arena: Arena, { seat, x, y, from, direction }: Head): void {
  const [dx, dy] = STEPS[direction];
  if (arena.land.seatAt(from.x + dx, from.y + dy) === seat) return;
  const [across, down] = [Math.abs(x - from.x), Math.abs(y - from.y)];
  pen.fillStyle = arena.players.get(seat)?.color ?? 'transparent';
  if (dx !== 0) pen.fillRect(dx > 0 ? from.x + 1 : x, y, across, 1);
  else pen.fillRect(x, dy > 0 ? from.y + 1 : y, 1, down);
}

function powerUps(pen: Easel['pen'], { arena, lens }: Scene): void {
  const radius = Math.max(0.62, Math.min(7 / lens.scale, 3));
  for (const { x, y, kind } of arena.frame.get()?.powerUps ?? []) {
    pen.save();
    pen.translate(x + 0.5, y + 0.5);
    pen.scale(radius / 12, radius / 12);
    disc(pen, 0, 0, 12);
    pen.fillStyle = POWERS[kind].color;
    pen.fill();
    pen.strokeStyle = pen.fillStyle = '#fff';
    pen.lineWidth = 1.5;
    pen.stroke();
    pen.translate(-12, -12);
    pen.fill(OUTLINES[kind]);
    pen.restore();
  }
}

function runner(pen: Easel['pen'], { arena, lens, seat }: Scene, head: Head): void {
  const color = arena.players.get(head.seat)?.color ?? '#888888';
  const [dx, dy] = STEPS[head.direction];
  const side = Math.max(1.1, 7 / lens.scale);
  pen.save();
  pen.translate(head.x + 0.5, head.y + 0.5);
  pen.rotate(Math.atan2(dy, dx));
  pen.scale(side, side);
  pen.lineCap = pen.lineJoin = 'round';

  pen.beginPath();
  pen.roundRect(-0.5, -0.5, 1, 1, 0.22);
  pen.fillStyle = darker(color);
  pen.fill();
  pen.strokeStyle = '#fff';
  pen.lineWidth = head.seat === seat ? 0.14 : 0.06;
  pen.stroke();

  pen.beginPath();
  for (const tip of head.boostTicks > 0 ? [0.02, 0.32] : [0.16]) {
    pen.moveTo(tip - 0.24, -0.24);
    pen.lineTo(tip, 0);
    pen.lineTo(tip - 0.24, 0.24);
  }
  pen.lineWidth = 0.13;
  pen.stroke();

  if (head.shieldTicks > 0) {
    disc(pen, 0, 0, 0.95);
    pen.strokeStyle = '#58b4ff';
    pen.stroke();
  }
  pen.restore();
}

function bursts({ pen, now }: Easel, arena: Arena): void {
  for (const { seat, x, y, at } of arena.bursts) {
    const age = Math.max(0, now - at) / BURST_MS;
    if (age >= 1) continue;
    disc(pen, x + 0.5, y + 0.5, 0.5 + 3 * Math.sqrt(age));
    pen.strokeStyle = arena.players.get(seat)?.color ?? 'transparent';
    pen.lineWidth = 0.6 * (1 - age);
    pen.stroke();
  }
}

/** Where two would overlap, the player's own is drawn, or else that of the one with more land. */
function names({ pen, width, height, theme }: Easel, scene: Scene): void {
  const { arena, heads, lens } = scene;
  const rank = ({ seat }: Head) => Number(seat !== scene.seat);
  const { scale } = lens;
  pen.font = `600 ${scale < RULED_FROM ? 11 : 13}px system-ui, sans-serif`;
  pen.textAlign = 'center';
  pen.lineJoin = 'round';
  pen.lineWidth = 3;
  pen.strokeStyle = theme('--floor');
  pen.fillStyle = theme('--ink');
  const drawn: { middle: number; top: number; half: number }[] = [];
  for (const { seat, x, y } of heads.toSorted((a, b) => rank(a) - rank(b))) {
    const letters = Array.from(arena.players.get(seat)?.username ?? '');
    const short = letters.slice(0, LONGEST_NAME).join('') + (letters[LONGEST_NAME] ? '…' : '');
    // Isolated, so that the ellipsis ends a right-to-left name too.
    const name = `\u2068${short}\u2069`;
    const above = width / 2 + (x + 0.5 - lens.x) * scale;
    const half = pen.measureText(name).width / 2 + 2;
    const middle = Math.max(half, Math.min(above, width - half));
    const over = height / 2 + (y - lens.y) * scale;
    const top = Math.max(12, over - 8);
    const isCovered = drawn.some(
      (other) =>
        Math.abs(other.top - top) < 12 && Math.abs(other.middle - middle) < other.half + half,
    );
    if (isCovered || above < 0 || above > width || over < 0) continue;
    drawn.push({ middle, top, half });
    pen.strokeText(name, middle, top);
    pen.fillText(name, middle, top);
  }
}

/** The whole arena, with a dot for each runner and a ring around the player's. */
export function paintMap(easel: Easel, { arena, heads, lens, seat }: Scene): void {
  const { pen, width, height, theme } = easel;
  pen.fillStyle = theme('--floor');
  pen.fillRect(0, 0, width, height);
  inArena(easel, lens, () => {
    pen.imageSmoothingEnabled = lens.scale < 1;
    pen.drawImage(arena.land.canvas, 0, 0);
    pen.globalAlpha = TRAIL_OPACITY;
    pen.drawImage(arena.trails.canvas, 0, 0);
    pen.globalAlpha = 1;
    pen.fillStyle = pen.strokeStyle = theme('--ink');
    pen.lineWidth = 1.5 / lens.scale;
    for (const head of heads) {
      disc(pen, head.x + 0.5, head.y + 0.5, 1.5 / lens.scale);
      pen.fill();
      if (head.seat !== seat) continue;
      disc(pen, head.x + 0.5, head.y + 0.5, 5 / lens.scale);
      pen.stroke();
    }
  });
}
