export function darker(color: string): string {
  const levels = [1, 3, 5].map((at) => Math.round(parseInt(color.slice(at, at + 2), 16) * 0.66));
  return `rgb(${levels.join()})`;
}
