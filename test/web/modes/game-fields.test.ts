import { readFileSync } from 'node:fs';
import { buildSchema, parse, print, validate } from 'graphql';
import { expect, it } from 'vitest';
import { withGameFields } from '../../../web/modes/game-fields.ts';
import { registerModes } from '../../../web/modes/registry.ts';

const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));

const shared = {
  state: parse('fragment Sea on BattleshipState { size }'),
  events: parse('fragment Shot on ShotFired { target }'),
};
const own = { state: parse('fragment Race on LudoState { dice }') };

registerModes([
  { name: 'ORIGINAL', fragments: shared },
  { name: 'VARIANT', fragments: shared },
  { name: 'OTHER', fragments: own },
  { name: 'WITHOUT_FRAGMENTS' },
]);

it("adds each game's fragment once, and none that the operation has no place for", () => {
  const sent = withGameFields(
    parse(`
      { game(id: "1") { state { ...StateFields } } }
      fragment StateFields on GameState { __typename }
    `),
  );
  expect(validate(schema, sent)).toEqual([]);
  expect(print(sent).match(/\.\.\.\w+/g)).toEqual(['...StateFields', '...Sea', '...Race']);
});
