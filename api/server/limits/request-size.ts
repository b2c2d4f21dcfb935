/** How large a request is as it comes. */
export interface RequestSize {
  readonly bytes: number;
  /** In its JSON. Parsed, `[{},{},…]` takes twenty times its bytes, so they are counted too. */
  readonly values: number;
}

const [QUOTE, BACKSLASH, COMMA, BRACE, BRACKET] = Array.from('"\\,{[', (each) =>
  each.charCodeAt(0),
);

/** It counts without parsing, and so takes an empty list or object for two. */
export function valuesIn(json: string): number {
  let values = 1;
  let isInString = false;
  for (let at = 0; at < json.length; at++) {
    const code = json.charCodeAt(at);
    if (code === QUOTE) isInString = !isInString;
    else if (isInString) at += code === BACKSLASH ? 1 : 0;
    else if (code === COMMA || code === BRACE || code === BRACKET) values++;
  }
  return values;
}

/** For a request that Yoga has parsed already. */
export function requestSizeOf(params: object, contentLength: string | undefined): RequestSize {
  try {
    const json = JSON.stringify(params);
    return { bytes: Number(contentLength ?? json.length), values: valuesIn(json) };
  } catch {
    // It is nested too deep to be written out.
    return { bytes: 0, values: Infinity };
  }
}

const USUAL_VALUES = 32;
const BYTES_A_VALUE = 48;

/** About what it keeps in memory while its operation is open. */
export const keptBytes = ({ bytes, values }: RequestSize) =>
  bytes + Math.max(0, values - USUAL_VALUES) * BYTES_A_VALUE;
