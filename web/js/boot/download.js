// The runtime's files: from the cache, the network or the page itself. Each is fetched once.

import { findKept, matchesItsName, openCache } from "../offline/file-cache.js";

const SCOPE = new URL(".", location.href).href;
const STALL_MS = 30_000;
const PAUSES_MS = [0, 300, 1200]; // before each attempt

/**
 * `weight` is its size gzipped, as it travels. In the single file `url` holds the gzipped data.
 * An archive has a `fullSize` too. It arrives unpacked, and is kept so for the next start.
 * @typedef {{url: string, size: number, weight: number, fullSize?: number}} Wanted
 * @typedef {ArrayBuffer | WebAssembly.Module} Arrived WebAssembly from the cache comes compiled
 * @typedef {Map<string, Promise<Arrived>>} Files
 */

/** The host answered, but not with this version's file. Only a reload can help. */
export class WrongFile extends Error {}

export class Download {
  /** Each settles when its file arrives, in whichever attempt. @type {Files} */
  files = new Map();
  /** @type {Map<string, (file: Arrived) => void>} */
  #missing = new Map();
  /** @type {Map<string, number>} */
  #received = new Map();
  /** @type {[string, ArrayBuffer][]} */
  #unkept = [];
  #written = Promise.resolve();
  #heardAt = 0;

  /**
   * @param {Record<string, Wanted>} wanted by name
   * @param {(done: number, total: number) => void} report in bytes
   */
  constructor(wanted, report) {
    this.wanted = Object.entries(wanted);
    this.report = report;
    for (const [name] of this.wanted) {
      this.files.set(name, new Promise((resolve) => this.#missing.set(name, resolve)));
    }
  }

  /** Get what is still missing, or throw. It can be run again. */
  async run() {
    let failure;
    for (const pause of PAUSES_MS) {
      if (pause) await new Promise((resolve) => setTimeout(resolve, pause));
      failure = (await this.#attempt()).find((each) => each.status === "rejected");
      if (!failure) return;
      await this.keep();
      if (failure.reason.name === "AbortError") break;
    }
    throw failure?.reason;
  }

  /** Put what has arrived in the cache. On a fast line that can wait until Python is up. */
  keep() {
    // After earlier writes, or the service worker would find those files missing and fetch them.
    this.#written = this.#written.then(async () => {
      for (const [url, file] of this.#unkept.splice(0)) {
        await inCache((cache) => cache.put(url, new Response(file)));
      }
    });
    return this.#written;
  }

  async #attempt() {
    const stall = new AbortController();
    this.#heardAt = performance.now();
    const watch = setInterval(() => {
      if (performance.now() - this.#heardAt > STALL_MS) stall.abort();
      this.keep();
    }, 1000);
    const missing = this.wanted.filter(([name]) => this.#missing.has(name));
    const outcomes = await Promise.allSettled(
      missing.map(async ([name, wanted]) => {
        const file = await this.#obtain(name, wanted, stall.signal);
        this.#missing.get(name)?.(file);
        this.#missing.delete(name);
        this.#count(name, wanted.weight);
      }),
    );
    clearInterval(watch);
    return outcomes;
  }

  /** @type {(name: string, wanted: Wanted, signal: AbortSignal) => Promise<Arrived>} */
  async #obtain(name, wanted, signal) {
    const { url, size, fullSize } = wanted;
    /** @param {ArrayBuffer} file */
    const unpack = async (file) => (fullSize ? decompress(file, "deflate") : file);
    if (url.startsWith("data:")) return unpack(await decompress((await fetch(url)).body, "gzip"));
    const compiled = name.endsWith(".wasm") && (await compile(url).catch(() => undefined));
    if (compiled) return compiled;
    const kept = await findKept(SCOPE, url)
      .then((found) => found?.arrayBuffer())
      .catch(() => undefined);
    if (kept?.byteLength === (fullSize ?? size) && !name.endsWith(".wasm")) return kept;
    const isWhole = kept?.byteLength === size && (await matchesItsName(url, kept));
    // Or the service worker would answer with that same copy.
    if (kept && !isWhole) await inCache((cache) => cache.delete(url));
    const file = await unpack(isWhole ? kept : await this.#fetch(name, wanted, signal));
    this.#unkept.push([url, file]);
    return file;
  }

  /** @type {(name: string, wanted: Wanted, signal: AbortSignal) => Promise<ArrayBuffer>} */
  async #fetch(name, { url, size, weight }, signal) {
    // After a failure, the browser's own cache may hold the bad copy.
    const mode = this.#received.has(name) ? "reload" : "default";
    this.#count(name, 0);
    const response = await fetch(url, { signal, cache: mode });
    if (!response.ok) throw new WrongFile(`${name}: HTTP ${response.status}`);
    const file = await read(response, size, (bytes) => this.#count(name, weight * (bytes / size)));
    if (!file || !(await matchesItsName(url, file))) {
      throw new WrongFile(`${name} arrived damaged`);
    }
    return file;
  }

  /** @type {(name: string, bytes: number) => void} */
  #count(name, bytes) {
    this.#heardAt = performance.now();
    this.#received.set(name, bytes);
    const done = [...this.#received.values()].reduce((sum, each) => sum + each, 0);
    const total = this.wanted.reduce((sum, [, { weight }]) => sum + weight, 0);
    this.report(Math.min(done, total), total);
  }
}

/** A start checks only the sizes of kept files. Drop them all, if the host can send them again. */
export function distrustWhatIsKept() {
  return inCache(async (cache) => {
    const signal = AbortSignal.timeout(STALL_MS / 10);
    if (!(await fetch("sw.js", { cache: "no-store", redirect: "error", signal })).ok) return;
    for (const key of await cache.keys()) await cache.delete(key);
  });
}

/** @type {(packed: BodyInit | null, format: CompressionFormat) => Promise<ArrayBuffer>} */
function decompress(packed, format) {
  const stream = new Response(packed).body?.pipeThrough(new DecompressionStream(format));
  return new Response(stream).arrayBuffer();
}

/**
 * While it is still being read from the disk. A damaged copy throws.
 * @type {(url: string) => Promise<WebAssembly.Module | undefined>}
 */
async function compile(url) {
  const kept = await findKept(SCOPE, url);
  const headers = { "Content-Type": "application/wasm" };
  return kept && WebAssembly.compileStreaming(new Response(kept.body, { headers }));
}

/**
 * The body, or nothing if it has another size.
 * @type {(response: Response, size: number, report: (bytes: number) => void) => Promise<ArrayBuffer | null>}
 */
async function read(response, size, report) {
  const reader = response.body?.getReader();
  const file = new Uint8Array(size);
  let bytes = 0;
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    if (bytes + part.value.length > size) return null;
    file.set(part.value, bytes);
    bytes += part.value.length;
    report(bytes);
  }
  return bytes === size ? file.buffer : null;
}

/**
 * Cache Storage can be missing, blocked or full, and the game starts without it.
 * @template T
 * @param {(cache: Cache) => Promise<T>} use
 */
async function inCache(use) {
  try {
    return await use(await openCache(SCOPE));
  } catch {
    return undefined;
  }
}
