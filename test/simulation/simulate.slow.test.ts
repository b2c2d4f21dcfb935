import { expect } from 'vitest';
import { onBothForms, SEVERAL } from './forms.ts';
import { simulate } from './simulate.ts';

const FAULTS = [
  'failed a commit',
  'lost the answer',
  'the read that follows fails too',
  'crash with',
  'stop with',
  'interrupted',
  'a stray row',
  'fails with REQUEST_ID_REUSED',
  'drops out',
  'by the house bot',
  'by the runtime: GameEnded',
  'by the tournament: GameEnded',
  'failed a commit of tournament',
  'lost the answer to a commit of tournament',
  'RUNNING, FIRST_WON',
  '_FORFEITED',
  ': FINISHED',
];

const CLUSTER_FAULTS = [
  'messages are lost',
  'loses a race for game',
  'loses a race for tournament',
  'node 4 starts',
];

const traceOf = async (form, seed) => (await simulate(form, seed, { checkers: {} })).trace;

onBothForms((it) => {
  it('runs a seed in the same way twice', async ({ form }) => {
    expect(await traceOf(form, 1)).toEqual(await traceOf(form, 1));
  });

  it('meets every kind of fault within a few seeds', async ({ form }) => {
    let unmet = it === SEVERAL ? [...FAULTS, ...CLUSTER_FAULTS] : FAULTS;
    for (let seed = 1; seed <= 12 && unmet.length > 0; seed++) {
      const trace = (await traceOf(form, seed)).join();
      unmet = unmet.filter((fault) => !trace.includes(fault));
    }
    expect(unmet).toEqual([]);
  });
});
