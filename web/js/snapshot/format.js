// A snapshot as it is kept: without the empty pages of memory, and with a checksum.

const PAGE = 8192; // bytes

/**
 * @typedef {import("../../patches/loader.js").Snapshot} Snapshot
 * @typedef {{madeFor: string, size: number, header: number[], runs: number[][]}} Label
 */

/** @type {(header: Uint8Array, memory: Uint8Array, madeFor: string) => Promise<Response>} */
export async function packed(header, memory, madeFor) {
  /** @type {number[][]} */
  const runs = [];
  for (let at = 0; at < memory.length; at += PAGE) {
    if (!memory.subarray(at, at + PAGE).some(Boolean)) continue;
    if (runs.at(-1)?.[1] !== at) runs.push([at, at]);
    runs[runs.length - 1][1] += PAGE;
  }
  const body = await new Blob(runs.map(([start, end]) => memory.slice(start, end))).arrayBuffer();
  const label = JSON.stringify({ madeFor, size: memory.length, header: [...header], runs });
  return new Response(body, { headers: { Label: label, Checksum: checksum(label, body) } });
}

/**
 * It throws unless this is just what was packed for this build and browser.
 * @type {(kept: Response, madeFor: string) => Promise<Snapshot>}
 */
export async function unpacked(kept, madeFor) {
  const text = kept.headers.get("Label") ?? "";
  /** @type {Label} */
  const label = JSON.parse(text);
  if (label.madeFor !== madeFor) throw new Error("The snapshot is of another version");
  const body = await (await kept.blob()).arrayBuffer(); // which is copied once, not twice
  if (checksum(text, body) !== kept.headers.get("Checksum")) throw new Error("It is damaged");
  let at = 0;
  const parts = label.runs.map(([start, end]) => {
    at += end - start;
    return { start, bytes: new Uint8Array(body, at - (end - start), end - start) };
  });
  return { header: new Uint8Array(label.header), size: label.size, parts };
}

/**
 * Any one changed word changes it. `crypto.subtle` takes five times as long, as it copies first.
 * @type {(label: string, body: ArrayBuffer) => string}
 */
function checksum(label, body) {
  let sum = 0;
  for (const words of [Int32Array.from(new TextEncoder().encode(label)), new Int32Array(body)]) {
    for (let at = 0; at < words.length; at++) {
      sum = Math.imul(((sum << 5) | (sum >>> 27)) ^ words[at], 0x9e3779b1);
    }
  }
  return `${body.byteLength} ${sum}`;
}
