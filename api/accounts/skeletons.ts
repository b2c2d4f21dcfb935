// Which names look alike, by the confusable detection of Unicode's UTS #39.
import type { Skeletons } from '../../db/store.ts';
import confusables from './confusables.json' with { type: 'json' };
import { nameKey, visiblePart } from './names.ts';

const characters = (hex = '') =>
  hex.split(' ').map((each) => String.fromCodePoint(parseInt(each, 16)));

const PROTOTYPES = new Map(
  confusables.groups.flatMap((group) => {
    const [prototype, alike] = group.split(': ');
    return characters(alike).map((each) => [each, characters(prototype).join('')] as const);
  }),
);

const toPrototypes = (text: string) =>
  Array.from(text.normalize('NFD'), (each) => PROTOTYPES.get(each) ?? each).join('');

/** The table comes before NFKD too, which would turn a Greek ϲ into a ς that looks like no c. */
const skeletonOf = (text: string) => toPrototypes(toPrototypes(text).normalize('NFKD'));

/** A capital L stays, since an I has become an l by now, and Ian does not look like Lan. */
const lowered = (skeleton: string) => skeleton.replace(/[^L]/gu, (each) => each.toLowerCase());

const caseless = (text: string) =>
  visiblePart(skeletonOf(lowered(skeletonOf(text)))).normalize('NFD');

/**
 * Two names look alike if either skeleton is the same. One is not enough, since letter case decides
 * what a letter looks like: `PaIoma` passes for `Paloma`, and `ivаn` with a Cyrillic а for `Ivan`.
 */
export const skeletonsOf = (name: string): Skeletons => ({
  skeleton: caseless(visiblePart(name)),
  foldedSkeleton: caseless(visiblePart(nameKey(name))),
});
