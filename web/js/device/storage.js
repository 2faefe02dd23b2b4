// Web storage that never throws. Even naming it does where it is blocked.

/** @param {() => Storage} storage */
export function guarded(storage) {
  /** @type {<T>(use: (storage: Storage) => T, otherwise: T) => T} */
  const attempt = (use, otherwise) => {
    try {
      return use(storage());
    } catch {
      return otherwise;
    }
  };
  return {
    names: () => attempt((store) => JSON.stringify(Object.keys(store)), "[]"),
    /** @param {string} key */
    read: (key) => attempt((store) => store.getItem(key), null),
    /** @type {(key: string, value: string) => boolean} */
    write: (key, value) =>
      attempt((store) => {
        store.setItem(key, value);
        return true;
      }, false),
    /** @param {string} key */
    remove: (key) => attempt((store) => store.removeItem(key), undefined),
  };
}

/** Ask the browser never to clear the storage, and say whether it promises. */
export async function persist() {
  return (await navigator.storage?.persist?.().catch(() => false)) ?? false;
}

// An installed app gets the promise with no question, though the browser refused it before.
if (matchMedia("(display-mode: standalone)").matches) persist();
