import { plural } from '../../ui/index.ts';

const percent = new Intl.NumberFormat('en', {
  style: 'percent',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

/** Less than this would be rounded to 0.00%. */
const LEAST_SHARE = 0.00005;

/** For a share of an arena whose size is not known. */
export const formatShare = (share: number) =>
  share < LEAST_SHARE ? '<0.01%' : percent.format(share);

export function formatArea(area: number, size: number): string {
  const share = area / size ** 2;
  return share < LEAST_SHARE ? plural(area, 'cell') : percent.format(share);
}

export const formatScore = (share: number, size: number) =>
  formatArea(Math.round(share * size ** 2), size);

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number) => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;

/** Equal land shares a place. */
export const placeOf = (area: number, all: readonly { area: number }[]) =>
  all.filter((other) => other.area > area).length + 1;
