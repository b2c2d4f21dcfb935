/** Each value under its own name, however deep it lies. */
function leavesOf(value: unknown, name = ''): [string, string][] {
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, inner]) => leavesOf(inner, key));
  }
  if (typeof value === 'boolean') return [[name, value ? 'yes' : 'no']];
  return value == null ? [] : [[name, typeof value === 'string' ? value : JSON.stringify(value)]];
}

/** As they are stored, which is also how a bot is told them. */
export function GameSettings({ settings }: { settings: unknown }) {
  const leaves = leavesOf(settings);
  if (leaves.length === 0) return null;
  return (
    <details className="game-settings quiet">
      <summary>Settings of its games</summary>
      {leaves
        .map(([name, value]) => `${name.replace(/(?<!^)\p{Lu}/gu, ' $&').toLowerCase()}: ${value}`)
        .join(' · ')}
    </details>
  );
}
