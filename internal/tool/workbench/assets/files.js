// Files that the designer picks, and files that the browser saves.

import { attempt } from './socket.js';
import { state, toast, update } from './state.js';

/** @param {(files: File[]) => unknown} chosen */
export function chooseFiles(chosen) {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.onchange = () => chosen([...(input.files ?? [])]);
  input.click();
}

/**
 * Returns the bytes of each file by its name, or says why not and returns null.
 * @param {File[]} files
 * @returns {Promise<Record<string, string> | null>}
 */
export async function base64Of(files) {
  const limit = state.welcome?.max_upload ?? 0;
  /** @type {(file: File) => Promise<string[]>} */
  const read = (file) => new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result).split(',')[1] ?? '']);
    reader.onerror = () => reject(new Error(`${file.name} can't be read.`));
    reader.readAsDataURL(file);
  });
  if (files.reduce((size, file) => size + file.size, 0) > limit) {
    toast(`${files.map(({ name }) => name).join(' and ')} is over ${limit / 2 ** 20} MiB. Give it to the sandbox on the command line instead.`);
    return null;
  }
  return Promise.all(files.map(read)).then(Object.fromEntries, (/** @type {Error} */ error) => {
    toast(error.message);
    return null;
  });
}

/**
 * @param {string} name
 * @param {BlobPart} data
 */
export function saveFile(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {boolean} replay */
export async function download(replay) {
  const file = await attempt('download', { replay, tick: state.frame?.tick });
  if (file) saveFile(file.name, Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0)));
}

/** Writes the served file. Any other scenario is downloaded. */
export async function save() {
  const { document: opened } = state;
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur(); // What is being typed goes first.
  if (!opened || opened.replay) update({ dialog: 'download', playing: false });
  else if (!opened.saves) await download(false);
  else if (opened.clash) update({ dialog: 'conflict', playing: false });
  else await attempt('save', {});
  if (state.pending?.mistakes.length) toast('The form has a mistake, so its last change is not part of the scenario.');
}
