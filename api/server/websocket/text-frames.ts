// RFC 6455, section 5.2. `ws` would make two writes of each message, which costs more than its rules.

const FINAL_TEXT = 0x81;
const TWO_BYTE_LENGTH = 126;
const EIGHT_BYTE_LENGTH = 127;

const headBytes = (length: number) => (length < TWO_BYTE_LENGTH ? 2 : length <= 0xffff ? 4 : 10);

/** Each message as a WebSocket frame from a server, all in one buffer. */
export function textFrames(messages: readonly string[]): Buffer {
  const lengths = messages.map((message) => Buffer.byteLength(message));
  const frames = Buffer.allocUnsafe(lengths.reduce((sum, each) => sum + headBytes(each) + each, 0));
  let at = 0;
  messages.forEach((message, index) => {
    const length = lengths[index] ?? 0;
    const head = headBytes(length);
    frames[at] = FINAL_TEXT;
    frames[at + 1] = head === 2 ? length : head === 4 ? TWO_BYTE_LENGTH : EIGHT_BYTE_LENGTH;
    if (head === 4) frames.writeUInt16BE(length, at + 2);
    if (head === 10) frames.writeBigUInt64BE(BigInt(length), at + 2);
    frames.write(message, at + head, length === message.length ? 'latin1' : 'utf8');
    at += head + length;
  });
  return frames;
}
