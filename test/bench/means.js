/** The mean, and half the width of its 95% interval. */
export function meanOf(values) {
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
  return { mean, margin: 1.96 * Math.sqrt(variance / values.length) };
}
