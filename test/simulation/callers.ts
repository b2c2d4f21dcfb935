import { pick } from '../../api/engine/chance.ts';
import { Refusal } from '../../api/engine/refusal.ts';
import { anyOf, carryOut, calls } from './calls.ts';
import { isInDoubt } from './gate.ts';
import { keyOf } from './oracle.ts';

/** Clients that send calls, and send them again: when in doubt, too soon, and long after. */
export class Callers {
  #calls = [];

  constructor(world) {
    this.world = world;
  }

  /** The calls that have had no answer, or only an outage. */
  get inDoubt() {
    return this.#calls.filter(({ fate }) => !fate);
  }

  run(kind) {
    const wanted = calls[kind](this.world);
    if (!wanted) return;
    const requestId = `call-${this.#calls.length + 1}`;
    const key = keyOf({ accountId: wanted.account.id, requestId });
    const call = { ...wanted, key, input: { ...wanted.input, requestId } };
    this.#calls.push(call);
    this.send(call);
  }

  retry() {
    const { world, inDoubt } = this;
    const calls = inDoubt.length > 0 && !world.oneIn(4) ? inDoubt : this.#accepted();
    const call = anyOf(world.dice, calls);
    if (call) this.send(call);
  }

  /** Sends other input under an id that is used. */
  reuse() {
    const { world } = this;
    const used = anyOf(world.dice, this.#accepted());
    if (!used) return;
    const { account, key, input } = used;
    const other = pick(world.dice, [
      { name: 'create', input: { mode: 'LUDO', turnSeconds: 77, requestId: input.requestId } },
      { ...used, input: { ...input, expectedVersion: 99_999 } },
    ]);
    this.send({ ...other, account, key, isReuse: true });
  }

  send(call) {
    const { world } = this;
    const node = world.anyNode();
    const sending = { call, node };
    const where = call.gameId ? ` in ${world.oracle.nameOf(call.gameId)}` : '';
    world.log(
      `${call.key}: ${call.action?.type ?? call.name}${where} at ${node.name}${call.isReuse ? ', reusing the id' : ''}`,
    );
    world.note('sent', sending);
    carryOut(node.runtime, call).then(
      (update) => {
        if (node.isDown) return;
        call.fate = 'accepted';
        world.log(`${call.key} is answered with v${update.game.version}`);
        world.note('told', { viewerId: call.account.id, ...update });
        world.note('answered', Object.assign(sending, { update }));
      },
      (error) => {
        if (node.isDown) return;
        if (error instanceof Refusal && !isInDoubt(error)) call.fate ??= 'refused';
        world.log(`${call.key} fails with ${error.code ?? error.constructor.name}`);
        world.note('answered', Object.assign(sending, { error }));
      },
    );
  }

  #accepted() {
    return this.#calls.filter(({ fate }) => fate === 'accepted');
  }
}
