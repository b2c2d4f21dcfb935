import { parse } from 'csv-parse/sync';

export const fetchExport = (url, path, token, init) =>
  fetch(`${url}/export/${path}`, {
    headers: token ? { authorization: `Bearer ${token}` } : {},
    ...init,
  });

/** The rows of a CSV export by their headings, or the lines of a JSONL one. */
export async function exported(url, path, token) {
  const response = await fetchExport(url, path, token);
  const text = await response.text();
  if (!response.ok) throw new Error(`${response.status} ${text}`);
  if (path.includes('.csv')) return parse(text, { columns: true });
  return text
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}
