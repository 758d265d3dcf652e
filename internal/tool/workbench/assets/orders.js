// Taking control of a character, and laying its cards.

import { find } from './selection.js';
import { attempt } from './socket.js';
import { state, toast, update } from './state.js';

/** @import { Card, Play } from './protocol.js' */

/**
 * @param {'order' | 'withdraw'} method
 * @param {object} order
 */
async function give(method, order) {
  const tick = state.frame?.tick ?? 0;
  update({ tick, playing: false });
  return (await attempt(method, { tick, character: state.selected, ...order })) !== undefined;
}

/** @param {boolean} player */
export function setControl(player) {
  update({ card: null });
  return give('order', { control: player ? 'player' : 'auto' });
}

/** @param {Play | null} card */
export function choose(card) {
  update({ card, hoveredBeat: undefined, playing: false });
}

/** @param {number} [start] the beat; without one, the earliest that fits */
export async function lay(start) {
  const card = state.card;
  if (!card) return;
  choose(null);
  if (!(await give('order', { ...card, start }))) choose(card);
}

/** @param {Card} card */
export function withdraw(card) {
  return give('withdraw', { skill: card.skill, start: card.start });
}

/**
 * Waits for a click on the board, and aims the chosen card there.
 * @param {boolean} atHex at the hex itself, and not at whoever is on it
 */
export function aim(atHex) {
  const card = state.card;
  if (!card) return;
  const { slot, skill } = card;
  /** @param {import('./protocol.js').Hex} at */
  const done = async (at) => {
    const found = atHex ? null : await find({ near: at });
    if (atHex || found) choose({ slot, skill, ...(found ? { target: found.id } : { at }) });
    else toast('Nobody is on that hex.');
  };
  update({ picking: { kind: 'hex', prompt: `Click the ${atHex ? 'hex' : 'character'} to aim ${skill} at.`, done } });
}
