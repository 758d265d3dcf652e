// Choosing the character that the inspector shows.

import { reveal } from './board/camera.js';
import { attempt } from './socket.js';
import { state, toast, update } from './state.js';

/** @import { Blow, Found, Member } from './protocol.js' */

/** @param {number} id 0 is nobody */
export function select(id) {
  if (id !== state.selected) update({ selected: id, opponent: 0, openSlot: -1, card: null, hoveredBeat: undefined });
}

/**
 * @param {object} query
 * @returns {Promise<Found | null | undefined>}
 */
export function find(query) {
  return attempt('find', { tick: state.frame?.tick, ...query });
}

/**
 * Selects whoever a query finds, and brings it into view.
 * @param {object} query
 */
export async function selectFound(query) {
  const found = await find(query);
  if (found) {
    select(found.id);
    reveal(found.at);
  }
  return found;
}

/** @param {number} id */
export async function selectAndReveal(id) {
  select(id);
  const found = await find({ id });
  if (found) reveal(found.at);
}

/** @param {string} text */
export async function search(text) {
  if (text.trim() && (await selectFound({ text })) === null) toast(`Nobody on the board matches “${text}”.`);
}

/** @param {1 | -1} direction */
export function cycle(direction) {
  selectFound({ from: state.selected, step: direction });
}

/**
 * Keeps the selection on a character whose id a change to the scenario has shifted.
 * @param {Member} before
 * @param {Member} after
 */
export async function follow(before, after) {
  if (before.id !== after.id || before.label === after.label || state.selected !== after.id) return;
  const found = await find({ text: before.label });
  if (state.selected !== after.id) return;
  if (found?.name === before.label) select(found.id);
  else if (!after.faction) select(0);
}

/** A hex can take any number of attacks. The log has the rest. */
const mostAccounts = 6;

/** @param {Blow[]} blows */
export async function openAccounts(blows) {
  update({ playing: false });
  const accounts = (await Promise.all(blows.slice(0, mostAccounts).map((blow) => attempt('account', blow)))).filter(Boolean);
  if (accounts.length > 0) update({ accounts, dialog: 'account' });
}
