import assert from 'node:assert/strict';

const asSent = (value) => JSON.parse(JSON.stringify(value));

/** Compares as JSON, which is all that a client or a column keeps. The message shows the difference. */
export function same(actual, expected, complaint) {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return;
  try {
    assert.deepEqual(asSent(actual), asSent(expected));
  } catch (difference) {
    assert.fail(`${complaint}\n${difference.message}`);
  }
}
