const conjunction = new Intl.ListFormat('en-GB');
const disjunction = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** As `a, b and c`. */
export const allOf = (items: Iterable<string>) => conjunction.format(items);
/** As `a, b or c`. */
export const anyOf = (items: Iterable<string>) => disjunction.format(items);

/** A code or a piece's name as people type it, in upper case and without spaces or hyphens. */
export const squeezed = (typed: string) =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
