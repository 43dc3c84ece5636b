// A name server that gives every name the stand-in's address.

export const NAME_SERVER = '127.0.0.53';
export const STAND_IN_ADDRESS = '127.0.0.2';

const HEADER_BYTES = 12;
const TYPE_A = 1;
/** The question's name by reference, type A, class IN, a lifetime of zero, and four bytes of address. */
const RECORD = Buffer.from([
  0xc0,
  HEADER_BYTES,
  0,
  TYPE_A,
  0,
  1,
  0,
  0,
  0,
  0,
  0,
  4,
  ...STAND_IN_ADDRESS.split('.').map(Number),
]);

/** Undefined for a packet that is no query. A question for any other type gets an empty answer. */
export function answerQuery(query: Buffer): { name: string; response: Buffer } | undefined {
  const labels: string[] = [];
  let at = HEADER_BYTES;
  for (let length = query[at]; length; length = query[(at += 1 + length)])
    labels.push(query.toString('latin1', at + 1, at + 1 + length));
  const end = at + 5;
  if (end > query.length || labels.length === 0) return undefined;
  const known = query.readUInt16BE(at + 1) === TYPE_A;
  const header = Buffer.from([...query.subarray(0, 2), 0x81, 0x80, 0, 1, 0, Number(known), 0, 0, 0, 0]);
  return {
    name: labels.join('.'),
    response: Buffer.concat([header, query.subarray(HEADER_BYTES, end), ...(known ? [RECORD] : [])]),
  };
}
