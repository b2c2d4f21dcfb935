import assert from 'node:assert/strict';
import { createHmac, hash } from 'node:crypto';
import * as decide from '../../../api/engine/table/decide.ts';
import { moveContext, playerOf, rulesOf } from '../../../api/engine/table/game.ts';
import { chanceFrom } from '../../../api/runtime/chance.ts';
import { authorOf, keyOf, playerAt } from '../oracle.ts';
import { same } from './same.ts';

/** A label's first draw, by the method of docs/api.md and without the runtime's code. */
function draw(seed, label, choices) {
  const bytes = createHmac('sha256', Buffer.from(seed, 'hex')).update(label).digest();
  return bytes.find((byte) => byte < 256 - (256 % choices)) % choices;
}

function houseMove(game, seat) {
  const { config, position, clock } = game;
  const dice = chanceFrom(config.seed)(`bot:${seat}:${clock.since}`);
  const view = rulesOf(game).view(position, seat);
  return { seat, action: game.type.bot.act(view, playerAt(game, seat).botLevel, dice) };
}

export function chanceCanBeChecked({ oracle }) {
  const calls = new Map();
  const commitments = new Map();

  function moveBehind(change) {
    const { before, events, request } = change;
    if (authorOf(change) === 'house bot') return houseMove(before, events[0].actor);
    const { action, account } = (request && calls.get(keyOf(request))) ?? {};
    return action && { seat: playerOf(before, account.id).seat, action };
  }

  return {
    sent: ({ call }) => call.isReuse || calls.set(call.key, call),

    told({ game: { id, fairness, result } }) {
      const { commitment, seed } = fairness;
      const name = oracle.nameOf(id);
      if (!commitments.has(id)) commitments.set(id, commitment);
      assert(commitment === commitments.get(id), `The commitment of ${name} has changed.`);
      assert(seed || !result, `${name} is over, and shows no seed.`);
      const behind = seed ?? oracle.entries.get(id)?.game.config.seed;
      if (!behind) return;
      const isKept = hash('sha256', Buffer.from(behind, 'hex')) === commitment;
      assert(isKept, `The seed of ${name} is not the one that it was committed to.`);
    },

    stored(change) {
      const { before, game, events, at } = change;
      const { id, seed, mode } = game.config;
      const { name, events: all } = oracle.entries.get(id);
      const facts = events.map(({ fact }) => fact);
      const [first] = facts;
      if (first?.type === 'DiceRolled') {
        const roll = all.filter(({ fact }) => fact.type === 'DiceRolled').length - 1;
        same(
          first.value,
          draw(seed, `dice:${roll}`, 6) + 1,
          `Roll ${roll} of ${name} is not its seed's.`,
        );
      }
      if (first?.firstToFire && mode === 'BATTLESHIP') {
        same(
          first.firstToFire,
          draw(seed, 'first', 2) + 1,
          `The toss of ${name} is not its seed's.`,
        );
      }
      if (first?.type === 'MovePlayed' && game.position.state.round > before.position.state.round) {
        const drawn = draw(seed, `move:${game.position.moves}`, 10) - 4;
        same(
          game.position.state.prize,
          drawn,
          `The prize of ${name} v${game.version} is not its seed's.`,
        );
      }
      const move = moveBehind(change);
      if (!move) return;
      const again = decide.play(
        before,
        move.seat,
        move.action,
        moveContext(before, at, chanceFrom(seed)),
      );
      same(facts, again, `${name} v${game.version} comes out otherwise when played from its seed.`);
    },
  };
}
