import { getNamedType, isAbstractType, isLeafType } from 'graphql';
import { schema } from './schema.ts';

/** For the fields below the root that need arguments. */
const ARGUMENTS = { 'LudoState.base': '(seat: 1)', 'LudoState.track': '(seat: 1)' };

/** The types through which the graph comes back on itself. */
const HUBS = ['Game', 'Account', 'Tournament'];

/** Selects every field of a type. A hub within another gives only its id. */
export function everythingIn(wrapped, args = ARGUMENTS, isInHub = false) {
  const type = getNamedType(wrapped);
  if (isLeafType(type)) return '';
  if (isAbstractType(type)) {
    const each = (member) => `... on ${member} ${everythingIn(member, args, isInHub)}`;
    return `{ ${schema.getPossibleTypes(type).map(each).join(' ')} }`;
  }
  const isHub = HUBS.includes(type.name);
  if (isHub && isInHub) return '{ __typename id }';
  const fields = Object.values(type.getFields()).map(
    ({ name, type: inner }) =>
      `${name}${args[`${type}.${name}`] ?? ''} ${everythingIn(inner, args, isInHub || isHub)}`,
  );
  return `{ __typename ${fields.join(' ')} }`;
}

/** The operation that calls a root field, given as `Query.game`, and selects everything. */
export function operationFor(key, innerArguments) {
  const [root, name] = key.split('.');
  const { args, type } = schema.getType(root).getFields()[name];
  const list = (each) => (args.length > 0 ? `(${args.map(each).join(', ')})` : '');
  const declared = list((arg) => `$${arg.name}: ${arg.type}`);
  const passed = list((arg) => `${arg.name}: $${arg.name}`);
  const selection = everythingIn(type, { ...ARGUMENTS, ...innerArguments });
  return `${root.toLowerCase()} ${declared} { ${name}${passed} ${selection} }`;
}
