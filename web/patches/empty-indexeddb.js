// An empty IndexedDB, built into PyScript alone. PyScript waits at start for a cache of packages
// that we never use, and so would never start where storage is blocked.

/** @param {unknown} result */
function answered(result) {
  const request = { result, onsuccess: /** @type {(event: unknown) => void} */ (() => {}) };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

const store = { getAllKeys: () => answered([]) };
const database = { transaction: () => ({ objectStore: () => store }), close() {} };

export const indexedDB = { open: () => answered(database) };
