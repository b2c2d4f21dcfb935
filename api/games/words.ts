const conjunction = new Intl.ListFormat('en-GB');
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** As `a, b and c`. */
export const allOf = (items: Iterable<string>) => conjunction.format(items);
/** As `a, b or c`. */
export const anyOf = (items: Iterable<string>) => disjunction.format(items);
