import { getNamedType, isAbstractType, isLeafType } from 'graphql';
import { schema } from '../../../rig/schema.ts';

/** For the fields below the root that need arguments. */
const ARGUMENTS = { 'LudoState.base': '(seat: 1)', 'LudoState.track': '(seat: 1)' };

/** The types through which the graph comes back on itself. */
const HUBS = ['Game', 'Account'];

/** Selects every field of a type. A game or an account within another gives only its id. */
export function everythingIn(wrapped, isInHub = false) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  if (isAbstractType(type)) {
    const each = (member) => `... on ${member} ${everythingIn(member, isInHub)}`;
    return `{ ${schema.getPossibleTypes(type).map(each).join(' ')} }`;
  }
  const isHub = HUBS.includes(type.name);
  if (isHub && isInHub) return '{ __typename id }';
  const fields = Object.values(type.getFields()).map(
    ({ name, type: inner }) =>
      `${name}${ARGUMENTS[`${type}.${name}`] ?? ''} ${everythingIn(inner, isInHub || isHub)}`,
  );
  return `{ __typename ${fields.join(' ')} }`;
}

/** The operation that calls a root field, given as `Query.game`, and selects everything. */
export function operationFor(key) {
  const [root, name] = key.split('.');
  const { args, type } = schema.getType(root).getFields()[name];
  const list = (each) => (args.length > 0 ? `(${args.map(each).join(', ')})` : '');
  const declared = list((arg) => `$${arg.name}: ${arg.type}`);
  const passed = list((arg) => `${arg.name}: $${arg.name}`);
  return `${root.toLowerCase()} ${declared} { ${name}${passed} ${everythingIn(type)} }`;
}
