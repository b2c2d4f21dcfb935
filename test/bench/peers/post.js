import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';

/** With node:http, which costs the driver a fraction of what `fetch` does. */
export async function post(url, body) {
  const sent = request(url, { method: 'POST', headers: { 'content-type': 'application/json' } });
  const [response] = await once(sent.end(JSON.stringify(body)), 'response');
  if (response.statusCode !== 200) throw new Error(`${url} answered ${response.statusCode}.`);
  return json(response);
}
