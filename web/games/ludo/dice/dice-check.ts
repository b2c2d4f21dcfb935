import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';

// Not `crypto.subtle`, which is missing on pages that are served over plain HTTP.

const rollFrom = (seed: Uint8Array, number: number) =>
  ((hmac(sha256, seed, utf8ToBytes(`dice:${number}`)).find((byte) => byte < 252) ?? NaN) % 6) + 1;

/** Says what does not follow from the seed; null if everything does. */
export function findMismatch(seedHex: string, commitment: string, rolls: readonly number[]) {
  const seed = hexToBytes(seedHex);
  if (bytesToHex(sha256(seed)) !== commitment) {
    return 'The seed does not have the hash that was shown before.';
  }
  const wrong = rolls.findIndex((roll, number) => roll !== rollFrom(seed, number));
  if (wrong < 0) return null;
  return `Roll ${wrong + 1} was a ${rolls[wrong] ?? ''}, but the seed gives a ${rollFrom(seed, wrong)}.`;
}
