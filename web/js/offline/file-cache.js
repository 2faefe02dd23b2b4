// The site's files in Cache Storage, shared by the page's download and the service worker.

/**
 * Other apps, and other copies of this one, may share the origin.
 * @param {string} scope the site's folder, as a whole address
 */
export const openCache = (scope) => caches.open(nameOf(scope));

/** In one step, as each waits for a busy page. @type {(scope: string, url: string) => Promise<Response | undefined>} */
export const findKept = async (scope, url) => caches.match(url, { cacheName: nameOf(scope) });

/** @param {string} scope */
const nameOf = (scope) => `inky-table ${scope}`;

/**
 * Whether these bytes are what the file's name says. Plain HTTP has no way to tell.
 * @param {string} url ending in NAME.HASH.TYPE
 * @param {BufferSource} file
 */
export async function matchesItsName(url, file) {
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", file));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex.startsWith(url.split(".").at(-2) ?? "");
}
