import { describe, expect, it } from 'vitest';
import { paceFor, withWaiting } from '../../../web/tournaments/projector/pacing.ts';
import { NO_BOARDS, rotate, withStatus } from '../../../web/tournaments/projector/rotation.ts';

const idsOn = ({ boards }) => boards.map(({ gameId }) => gameId).join('');
const after = (rotation, gameId, status, offered) =>
  rotate(withStatus(rotation, { gameId, status }), [...offered]);

describe('the boards', () => {
  const full = rotate(NO_BOARDS, [...'aabcde']);

  it('take the first four games on offer, and keep them while they play', () => {
    expect(idsOn(full)).toBe('abcd');
    expect(rotate(full, [...'wxyz'])).toBe(full);
  });

  it('put the next game in the place of one that is over, and show none twice', () => {
    const next = after(full, 'b', 'done', 'abcde');
    expect(idsOn(next)).toBe('aecd');
    expect(idsOn(after(next, 'e', 'done', 'abcde'))).toBe('acd');
  });

  it('keep the last result on show until there is another game', () => {
    const over = after(rotate(NO_BOARDS, ['a']), 'a', 'done', 'a');
    expect(over.boards).toEqual([{ gameId: 'a', status: 'done' }]);
    expect(idsOn(rotate(over, [...'ab']))).toBe('b');
  });

  it('let slow games take turns only when the boards are too few', () => {
    expect(idsOn(after(rotate(NO_BOARDS, ['a']), 'a', 'slow', 'ab'))).toBe('ab');
    const turned = after(full, 'a', 'slow', 'abcde');
    expect(idsOn(turned)).toBe('ebcd');
    expect(idsOn(after(turned, 'b', 'slow', 'abcde'))).toBe('eacd');
  });
});

it('plays any game back in at most 42 seconds, at no more than a step in 0.6', () => {
  for (let moves = 0; moves < 2000; moves++) {
    const { stride, stepMs } = paceFor(moves);
    expect(stepMs).toBeGreaterThanOrEqual(600);
    expect(Math.ceil(moves / stride) * stepMs).toBeLessThanOrEqual(42_000);
  }
  expect(paceFor(9)).toEqual({ stride: 1, stepMs: 1200 });
});

it('keeps few versions of the standings waiting, in order and with the latest', () => {
  let waiting = [];
  for (let version = 1; version <= 500; version++) {
    waiting = withWaiting(waiting, version);
    expect(waiting.length).toBeLessThanOrEqual(15);
    expect(waiting).toEqual(waiting.toSorted((a, b) => a - b));
    expect(waiting.at(-1)).toBe(version);
  }
});
