const percent = new Intl.NumberFormat('en', {
  style: 'percent',
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
});

export const formatShare = (share: number) => percent.format(share);

export const formatArea = (area: number, size: number) => formatShare(area / size ** 2);

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const ENDINGS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (place: number) => `${place}${ENDINGS[ordinals.select(place)] ?? 'th'}`;

/** Equal land shares a place. */
export const placeOf = (area: number, all: readonly { area: number }[]) =>
  all.filter((other) => other.area > area).length + 1;
