// Choosing the character that the inspector shows.

import { centre, reveal } from './board/camera.js';
import { attempt } from './socket.js';
import { state, toast, update } from './state.js';

/** @import { Blow, Found } from './protocol.js' */

/** @param {number} id 0 is nobody */
export function select(id) {
  if (id !== state.selected) update({ selected: id, opponent: 0, openSlot: -1, army: false, card: null, hoveredBeat: undefined });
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
    if (found.present) reveal(found.at);
  }
  return found;
}

/** @param {number} id */
export async function selectAndReveal(id) {
  select(id);
  const found = await find({ id });
  if (found?.present) reveal(found.at);
}

/** @param {string} text */
export async function search(text) {
  if (text.trim() && (await selectFound({ text })) === null) toast(`Nobody in this battle matches “${text}”.`);
}

/** @param {1 | -1} direction */
export function cycle(direction) {
  selectFound({ from: state.selected, step: direction });
}

export function toggleFollowing() {
  const focus = state.frame?.focus;
  update({ following: !state.following });
  if (state.following && focus?.present) centre(focus.at);
}

/** A hex can take any number of blows, so they are itemised this many at a time. */
const blowsAtOnce = 24;

/**
 * @param {Blow[]} blows
 * @param {number} [damage] that was shown with them, and came of no blow
 * @param {import('./protocol.js').Accounted[]} [shown] already
 */
export async function openAccounts(blows, damage = 0, shown = []) {
  update({ playing: false });
  const accounts = await attempt('accounts', { blows: blows.slice(0, blowsAtOnce) });
  if (accounts) update({ accounts: [...shown, ...accounts], unitemised: { blows: blows.slice(blowsAtOnce), damage }, dialog: 'account' });
}
