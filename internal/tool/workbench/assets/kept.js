// What a tab keeps through a reload. It is in IndexedDB, since a scenario can be larger than sessionStorage.

/** @import { Origin } from './protocol.js' */

/** What a closed tab kept is deleted after this long. */
const keptMilliseconds = 30 * 24 * 60 * 60 * 1000;

// A duplicated tab starts with a copy of sessionStorage. It can read what the first kept, and writes under a new id.
/** @type {string[]} */
const tabs = JSON.parse(sessionStorage.getItem('tabs') ?? '[]');
if (tabs.length === 0 || sessionStorage.getItem('live')) tabs.unshift(String(Math.random()));
sessionStorage.setItem('tabs', JSON.stringify(tabs));
addEventListener('pageshow', () => sessionStorage.setItem('live', 'yes'));
addEventListener('pagehide', () => sessionStorage.removeItem('live'));

/** @type {Promise<IDBDatabase>} */
const database = new Promise((resolve, reject) => {
  const request = indexedDB.open('workbench');
  request.onupgradeneeded = () => request.result.createObjectStore('kept').createIndex('time', 'time');
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

/**
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
async function transact(mode, ask) {
  const transaction = (await database).transaction('kept', mode);
  const request = ask(transaction.objectStore('kept'));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/** @param {Origin} origin */
export function keyOf({ kind, name, path }) {
  return `${kind} ${path ?? name}`;
}

/**
 * @param {Origin} origin
 * @param {'work' | 'data' | 'studies'} part
 * @param {unknown} value
 */
export function keep(origin, part, value) {
  return transact('readwrite', (store) => store.put({ value, time: Date.now() }, [tabs[0], keyOf(origin), part]));
}

/**
 * @param {Origin} origin
 * @param {'work' | 'data' | 'studies'} part
 * @returns {Promise<any>} undefined if there is none
 */
export async function recall(origin, part) {
  for (const tab of tabs) {
    const record = await transact('readonly', (store) => store.get([tab, keyOf(origin), part])).catch(() => undefined);
    if (record) return record.value;
  }
  return undefined;
}

export async function forgetClosedTabs() {
  /** @type {string[][]} */
  const old = await transact('readonly', (store) => store.index('time').getAllKeys(IDBKeyRange.upperBound(Date.now() - keptMilliseconds)));
  await Promise.all(old.filter(([tab]) => !tabs.includes(tab)).map((key) => transact('readwrite', (store) => store.delete(key))));
}
