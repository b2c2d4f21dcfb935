export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.floor((values.length - 1) * share)];

export const rounded = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

export const row = (label, cells) =>
  console.log(label.padEnd(16) + cells.map((cell) => cell.padEnd(32)).join(''));

/** As `median (lowest–highest)`. */
export function spread(values) {
  const [low, median, high] = [0, 0.5, 1].map((share) => rounded(quantile(values, share)));
  return `${median} (${low}–${high})`;
}
