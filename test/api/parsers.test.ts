import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nameKey, readName } from '../../api/accounts/names.ts';
import { quoted, Refusal } from '../../api/engine/refusal.ts';
import { cellAt, readCoordinate } from '../../api/games/battleship/rules/coordinate.ts';
import { classCalled } from '../../api/games/battleship/rules/fleet.ts';
import { isGameId, newGameId, readJoinCode } from '../../api/runtime/lobby/codes.ts';
import { socketClient } from '../rig/clients.ts';
import { FLEET } from '../rig/fleets.ts';
import { countTo, guest, startedGame } from '../rig/operations.ts';
import { serve } from '../rig/server.ts';

const ALPHABET = '346789ABCDEFGHJKLMNPQRTWXY';

/** Characters that change their length, case or kind on the way, or that a terminal acts on. */
const AWKWARD = [
  ...'aAbBsS013#-,."\\ \t\n\0\x1b\x7f\x85ßẞİıſŉǰΐςͅK¨´ﬀﬁ²①㏂ﷺ🚢가',
  ...'\u00a0\u00ad\u0301\u0307\u0308\u0344\u061c\u1100\u1161\u200b\u200d\u200e\u200f\u2011',
  ...'\u2028\u202e\u2066\u2800\u3000\u3164\ufe0f\ufeff\uff21\uff11\u{e0041}\udc00\ud800',
];

const anyCharacter = fc.string({ unit: 'binary', minLength: 1, maxLength: 1 });
const awkward = fc.constantFrom(...AWKWARD);
const anyText = fc.oneof(
  fc.string({ unit: awkward, maxLength: 3 }),
  fc.string({ unit: fc.oneof(awkward, anyCharacter), maxLength: 8 }),
  fc.string({ unit: fc.oneof(awkward, anyCharacter), maxLength: 60, size: 'max' }),
);

const gaps = (marks) => fc.string({ unit: fc.constantFrom(...marks), maxLength: 2 });
const spaces = gaps(' \t\n\u00a0\u3000');
const separators = gaps(' -–—\u2011\u00a0');

const wide = (character) =>
  character === ' ' ? character : String.fromCharCode(character.charCodeAt(0) + 0xfee0);
const hands = [(each) => each.toLowerCase(), (each) => each.toUpperCase(), wide];

/** A hand writes each character in either case, or at full width. */
const anyHand = fc
  .array(fc.constantFrom(...hands), { minLength: 1 })
  .map((ways) => (text) => [...text].map((each, at) => ways[at % ways.length](each)));

const ACTIVE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;

const always = (...parts) => fc.assert(fc.property(...parts), { numRuns: 3000 });

function expectSentence({ code, message }, codes) {
  expect(codes).toContain(code);
  expect(message).toMatch(/^[^]{10,300}\.$/);
  expect(message).not.toMatch(ACTIVE);
}

describe('a coordinate', () => {
  it('is read in any hand, order and spacing', () => {
    const line = fc.nat(14);
    always(
      line,
      line,
      anyHand,
      separators,
      spaces,
      fc.boolean(),
      fc.nat(1),
      (row, column, hand, between, around, isTurned, zeros) => {
        const cell = cellAt(row, column);
        const parts = [cell[0], '0'.repeat(zeros) + cell.slice(1)].map((part) =>
          hand(part).join(''),
        );
        const typed = around + (isTurned ? parts.reverse() : parts).join(between) + around;
        expect(readCoordinate(typed)).toBe(cell);
      },
    );
  });

  it('comes out in its one spelling, or not at all', () => {
    always(anyText, (typed) => {
      const cell = readCoordinate(typed) ?? 'A1';
      expect(cell).toMatch(/^[A-Z](0|[1-9]\d{0,2})$/);
      expect(readCoordinate(cell)).toBe(cell);
    });
  });
});

describe('a join code', () => {
  const anyCode = fc.string({ unit: fc.constantFrom(...ALPHABET), minLength: 6, maxLength: 6 });

  it('is read in any hand, with spaces and hyphens anywhere', () => {
    always(anyCode, anyHand, separators, spaces, (code, hand, between, around) => {
      expect(readJoinCode(around + hand(code).join(between) + around)).toBe(code);
    });
  });

  it('with anything else in it comes out as six of its characters, or is refused', () => {
    always(anyCode, anyText, fc.nat(6), fc.nat(2), (code, text, at, dropped) => {
      const read = readJoinCode(code.slice(0, at) + text + code.slice(at + dropped));
      if (read instanceof Refusal) expectSentence(read, ['NOT_FOUND']);
      else expect(read).toMatch(new RegExp(`^[${ALPHABET}]{6}$`));
    });
  });
});

describe('a name', () => {
  it('is refused, or is fit to show and reads as itself again', () => {
    always(anyText, (typed) => {
      const name = readName(typed);
      if (name instanceof Refusal) return expectSentence(name, ['BAD_INPUT']);
      expect(name).toMatch(/^.{1,32}$/u);
      expect(name).not.toMatch(ACTIVE);
      expect(name).toMatch(/[^\s\p{Default_Ignorable_Code_Point}\u2800]/u);
      expect([name.trim().normalize('NFC'), readName(name)]).toEqual([name, name]);
    });
  });

  it('has one key in any case or normal form, and with invisible characters anywhere', () => {
    always(anyText, fc.constantFrom(...'\u200b\u00ad\ufe0f\u3164'), (typed, invisible) => {
      const name = readName(typed);
      if (name instanceof Refusal) return;
      const forms = {
        typed,
        upper: name.toUpperCase(),
        lower: name.toLowerCase(),
        decomposed: name.normalize('NFKD'),
        padded: [...name].join(invisible),
        key: nameKey(name),
      };
      for (const [how, form] of Object.entries(forms)) {
        expect(nameKey(form), how).toBe(nameKey(name));
      }
    });
  });

  it('of a ship is read in any hand, and no other text is taken for one', () => {
    always(fc.constantFrom(...FLEET), anyHand, spaces, anyText, (ship, hand, around, text) => {
      expect(classCalled(FLEET, around + hand(ship.name).join('') + around)).toBe(ship);
      expect(classCalled(FLEET, `${text}?`)).toBeUndefined();
    });
  });
});

it('any text can be quoted in a message', () => {
  always(anyText, (typed) => {
    expect(quoted(typed)).toMatch(/^".{0,41}"$/);
    expect(quoted(typed)).not.toMatch(ACTIVE);
  });
});

describe('a cursor', () => {
  it('is made of an id, and ids sort by age even if the clock steps back', () => {
    const anyTime = fc.integer({ min: 0, max: Date.now() });
    always(anyTime, anyTime, (one, other) => {
      const [older, newer] = [newGameId(one), newGameId(other)];
      expect([isGameId(older), older < newer]).toEqual([true, true]);
    });
  });

  it('gives the games that are older, or is refused', async () => {
    const ann = await guest((await serve()).url, 'Ann');
    const ids = [];
    while (ids.length < 5) ids.unshift((await ann.createGame({ mode: 'BATTLESHIP' })).game.id);
    const near = fc
      .tuple(fc.constantFrom(...ids), fc.nat(16), fc.oneof(fc.constantFrom(...'09az'), anyText))
      .map(([id, at, text]) => id.slice(0, at) + text + id.slice(at + 1));
    const query = 'query ($after: String) { games(after: $after) { edges { cursor } } }';
    const pages = fc.asyncProperty(
      fc.oneof(fc.constantFrom(...ids), near, anyText),
      async (after) => {
        const answer = await ann.ask(query, { after }).catch((refusal) => refusal);
        if (!/^[0-9a-z]{16}$/.test(after)) return expectSentence(answer, ['BAD_INPUT']);
        expect(answer.edges.map(({ cursor }) => cursor)).toEqual(ids.filter((id) => id < after));
      },
    );
    await fc.assert(pages, { numRuns: 300 });
  });
});

it('any text in any field gets an answer or a refusal, and never a fault', async () => {
  const { url, logged } = await serve();
  const nobody = socketClient(url);
  const terms = { turnSeconds: 3600 };
  const arsenal = await startedGame(url, socketClient, { ...terms, mode: 'ARSENAL' });
  const buying = await startedGame(url, socketClient, { ...terms, mode: 'ARSENAL' });
  const ludo = await startedGame(url, socketClient, { ...terms, mode: 'LUDO', ludo: { seats: 2 } });
  const { ann, gameId } = arsenal;
  await ann.placeShips({ gameId, random: true });
  const look = (field, type) => (text) =>
    nobody.ask(`query ($text: ${type}!) { ${field} { id } }`, { text });
  const draft = (input) => buying.ann.placeShips({ gameId: buying.gameId, ready: false, ...input });
  const calls = [
    look('game(id: $text)', 'ID'),
    look('gameByCode(code: $text)', 'String'),
    look('account(username: $text)', 'String'),
    (code) => ann.joinGame({ code }),
    (gameId) => ann.leaveGame({ gameId }),
    (username) => ann.signInAsGuest({ username }),
    (username) => ann.signIn({ username, password: '' }),
    (requestId) => ann.joinGame({ gameId, requestId }),
    (color) => ann.setFlag({ gameId, ship: 1, color }),
    (name) => draft({ ships: [{ name, cells: ['A1'] }] }),
    (name) => draft({ random: true, buy: [name] }),
    (piece) => ludo.ann.move({ gameId: ludo.gameId, piece }),
    (target) => ann.fire({ gameId, target }),
  ];
  const codes = [
    'BAD_INPUT',
    'NOT_FOUND',
    'UNAUTHENTICATED',
    'ILLEGAL_PLACEMENT',
    'WRONG_PHASE',
    'LOCKED',
  ];
  const answers = fc.asyncProperty(
    anyText,
    fc.constantFrom(...countTo(calls.length - 1, 0)),
    (text, index) =>
      calls[index](text).then(
        () => {},
        (refusal) => expectSentence(refusal, codes),
      ),
  );
  await fc.assert(answers, { numRuns: 1000 });
  expect([logged, ann.closings, nobody.closings]).toEqual([[], [], []]);
});
