import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { Queues } from '../concurrency/queues.ts';
import { Refusal } from '../engine/refusal.ts';

const MIN_LENGTH = 8;
const MAX_LENGTH = 256;

/** 16 MiB a hash, so that hashing takes little memory; `p` makes up the work. */
const COST = { N: 2 ** 14, r: 8, p: 5 };

export function checkPassword(password: string): string | Refusal {
  const { length } = Array.from(password);
  if (length >= MIN_LENGTH && length <= MAX_LENGTH) return password;
  return new Refusal('BAD_INPUT', `A password has ${MIN_LENGTH} to ${MAX_LENGTH} characters.`);
}

/** Two at a time leave Node's other two threads free for serving files. */
const CONCURRENCY = 2;
const queues = new Queues();
let hashes = 0;

const derive = (password: string, salt: string, cost: typeof COST) =>
  queues.run(
    `${hashes++ % CONCURRENCY}`,
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize('NFKC'), salt, 32, cost, (error, key) => {
          if (error) reject(error);
          else resolve(key);
        });
      }),
  );

/** `scrypt:N:r:p:salt:key`. Each hash names its cost, so the cost can rise later. */
export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await derive(password, salt, COST);
  return ['scrypt', COST.N, COST.r, COST.p, salt, key.toString('hex')].join(':');
}

export async function passwordMatches(password: string, hash: string): Promise<boolean> {
  const [, N, r, p, salt = '', key = ''] = hash.split(':');
  const derived = await derive(password, salt, { N: Number(N), r: Number(r), p: Number(p) });
  return timingSafeEqual(derived, Buffer.from(key, 'hex'));
}
