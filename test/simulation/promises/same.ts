import assert from 'node:assert/strict';

/** The parts of a plug-in's view are functions, which the API calls for the fields that are asked for. */
const jsonOf = (value) =>
  JSON.stringify(value, (_, part) =>
    part?.type === 'PluginState'
      ? { ...part, json: part.json(), legalMoves: part.legalMoves() }
      : part,
  );

const asSent = (value) => JSON.parse(jsonOf(value));

/** Compares as JSON, which is all that a client or a column keeps. The message shows the difference. */
export function same(actual, expected, complaint) {
  if (jsonOf(actual) === jsonOf(expected)) return;
  try {
    assert.deepEqual(asSent(actual), asSent(expected));
  } catch (difference) {
    assert.fail(`${complaint}\n${difference.message}`);
  }
}
