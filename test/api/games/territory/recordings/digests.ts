import { hash } from 'node:crypto';
import { playBack } from '../../../../../api/engine/recording.ts';
import { realTime } from '../../../../../api/games/territory/rules/world.ts';
import { chanceFrom } from '../../../../../api/runtime/chance.ts';

const TICKS_A_DIGEST = 100;

const fields = (names) => (object) => names.split(' ').map((name) => object[name]);

/** Fields are named, so that a frame may gain one. */
const shown = (frame, facts) => [
  [frame.land, frame.trails].map((strips) => strips.map(fields('x y length seat'))),
  frame.runners.map(fields('seat x y direction area boostTicks shieldTicks')),
  frame.powerUps.map(fields('x y kind')),
  facts.map(fields('seat cause bySeat tick share')),
];

export const playedBack = ({ settings, seed, recording }) => [
  ...playBack({ realTime, settings, chance: chanceFrom(seed), recording }),
];

/** A hash of every 100 frames, with their facts. */
export function digestsOf(played) {
  const all = played.map(({ world, facts }, number) =>
    shown(realTime.frame(world, played[number - 1]?.world ?? null), facts),
  );
  const digests = [];
  for (let from = 0; from < all.length; from += TICKS_A_DIGEST) {
    const text = JSON.stringify(all.slice(from, from + TICKS_A_DIGEST));
    digests.push(`from tick ${from}: ${hash('sha256', text).slice(0, 16)}`);
  }
  return digests;
}
