import { describe, expect, it, onTestFinished } from 'vitest';
import { attemptMove } from '../../../../api/cli/line-protocol/attempt.ts';
import { LineProgram } from '../../../../api/cli/line-protocol/line-program.ts';
import { answerIn, lineFor } from '../../../../api/cli/line-protocol/messages.ts';
import { Refusal } from '../../../../api/engine/refusal.ts';
import { scratchFolder } from '../../../rig/scratch.ts';
import { existsSync } from 'node:fs';

const legalMoves = ['a', 'b'].map((move) => ({ move, input: {} }));
const QUESTION = {
  game: '1',
  mode: 'NIM',
  seat: 2,
  view: {},
  text: '',
  legalMoves,
  msLeft: 20_000,
};

function started(command, graceMs = 0) {
  const program = new LineProgram(command, { startMs: 0, graceMs });
  onTestFinished(() => program.stop());
  return program;
}

const forEachLine = (body) => `while read -r line; do ${body}; done`;

it('sends one line of ASCII, with the seven keys and no other', () => {
  const question = { ...QUESTION, text: '♟ é\n🚢\u2028' };
  const line = lineFor({ ...question, seed: 'secret' });
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(line)).toEqual(question);
});

it.each([
  ['3', 3],
  ['\ufeff 0 \r', 0],
  ['2.0', 2],
  ['{"move": "rollDice"}', { move: 'rollDice', input: {} }],
  [
    '{"move": "fire", "input": {"target": "A1"}, "why": 1}',
    { move: 'fire', input: { target: 'A1' } },
  ],
  ...['', 'null', '1.5', '"1"', '[1]', 'A1', "{'move': 'fire'}", '{"target": "A1"}'].map((line) => [
    line,
    null,
  ]),
])('reads the answer %j', (line, answer) => {
  expect(answerIn(line)).toEqual(answer);
});

describe('says what is wrong with a program that', () => {
  it.each([
    ['exits', 'read -r line; echo Boom >&2; exit 3', /exited with code 3\.\n.*\n {2}Boom/],
    ['is misspelled', 'no-such-program', /exited with code 127[^]*not found/],
    ['answers only once', 'read -r line; echo 0', /must go on reading lines/],
    [
      'chatters',
      forEachLine("printf '\\033[2JHm\\n0\\n'"),
      /printed "\ufffd\[2JHm", which is no answer/,
    ],
    ['answers twice', forEachLine("printf '0\\n1\\n'"), /more lines than it was asked for/],
    ['floods', "yes | tr -d '\\n'", /floods its standard output/],
    ['floods its standard error', 'yes >&2', /floods its standard error/],
  ])('%s', async (_, command, sentence) => {
    const program = started(command);
    const fault = await program
      .ask(QUESTION)
      .then(() => program.ask(QUESTION))
      .catch((error) => error);
    expect(fault.describe('bot')).toMatch(sentence);
  });

  it.each([
    ['does not flush', "sed 's/.*/0/'", /held its answer back until its input was closed\. Flush/],
    ['prints no line break', forEachLine('printf 0'), /did not end its answer with a line break/],
    ['hangs', 'sleep 60', /hangs: it gave no answer in 1 s/],
  ])('%s', async (_, command, sentence) => {
    await expect(started(command).ask({ ...QUESTION, msLeft: 1000 })).rejects.toThrow(sentence);
  });
});

it('asks again after a refusal, three times in all', async () => {
  const play = ({ move }) => (move === 'b' ? null : new Refusal('ILLEGAL_MOVE', 'Not a.'));
  const counting = started(`n=-1; ${forEachLine('echo $n; n=$((n + 1))')}`);
  expect(await attemptMove(counting, QUESTION, play)).toMatchObject({
    hasMoved: true,
    refusals: ['legalMoves has no -1; give an index from 0 to 1.', 'Not a.'],
  });
  const stubborn = await attemptMove(started(forEachLine('echo 0')), QUESTION, play);
  expect(stubborn).toMatchObject({ hasMoved: false, refusals: Array(3).fill('Not a.') });
});

it('does not play a late answer, nor take it for that of the next turn', async () => {
  const program = started(
    `n=0; ${forEachLine('sleep 0.2; echo $((n % 2)); n=$((n + 1))')}`,
    20_000,
  );
  const played = [];
  const attempt = (msLeft) =>
    attemptMove(program, { ...QUESTION, msLeft }, ({ move }) => void played.push(move));
  expect((await attempt(50)).lateness).toBeNull();
  expect((await attempt(50)).lateness).toMatch(
    /^answered late: it took [\d.]+ s, and had 0\.05 s$/,
  );
  await attempt(20_000);
  expect(played).toEqual(['a', 'a']);
});

it("gives each turn's standard error apart, and cuts a long one", async () => {
  const program = started(
    forEachLine('n=$((n + 1)); [ $n = 3 ] && seq 5000 >&2; echo "turn $n" >&2; echo 0'),
  );
  const outputs = [];
  for (let turn = 0; turn < 4; turn++)
    outputs.push(await program.ask(QUESTION).then(() => program.takeOutput()));
  const cut = expect.stringMatching(/^1\n2\n[^]{3996}\n\[Cut after 4000 characters\.\]$/);
  expect(outputs).toEqual(['turn 1\n', 'turn 2\n', cut, 'turn 4\n']);
});

it('does not wait out the turn of a program that is stopped as it thinks', async () => {
  const program = started('sleep 600');
  const asking = program.ask({ ...QUESTION, msLeft: 600_000 }).catch(({ message }) => message);
  await program.stop();
  expect(await asking).toBe('was stopped');
});

it('lets a program finish when its input ends', async () => {
  const file = `${scratchFolder()}/learned`;
  const program = started(`${forEachLine('echo 0')}; : > "${file}"`);
  await program.ask(QUESTION);
  await program.stop();
  expect([existsSync(file), program.fault]).toEqual([true, null]);
});
