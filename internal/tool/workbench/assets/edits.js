// Changes to the scenario. The server makes them, and replays the battle to the present tick.

import { select, selectFound } from './selection.js';
import { attempt } from './socket.js';
import { state, toast, update } from './state.js';
import { seek } from './time.js';

/** @import { Hex } from './protocol.js' */

/** Returns why nothing can be changed, or "". */
export function locked() {
  return state.document?.replay ? "A replay can't be changed." : '';
}

/** @param {object} change */
async function edit(change) {
  return (await attempt('edit', { who: { id: state.selected }, ...change })) !== undefined;
}

/**
 * @param {string} path
 * @param {string} value
 */
export function setValue(path, value) {
  return edit({ kind: 'value', path, value });
}

/** @param {{action: string, skill?: string, slot?: number, index?: number, settings?: object}} list */
export function changeList(list) {
  return edit({ kind: 'skills', list, shared: state.shared && Boolean(state.frame?.editor?.sharers) });
}

/** @param {number} hp */
export function setHP(hp) {
  return edit({ kind: 'hp', hp });
}

/** @param {Hex} at */
export function moveSelected(at) {
  return edit({ kind: 'move', at });
}

export async function removeSelected() {
  if (state.selected && (await edit({ kind: 'remove' }))) select(0);
}

/** Goes back to the start, where characters are placed, and waits for a hex. */
export function startMoving() {
  seek(0);
  update({ picking: { kind: 'hex', prompt: `Click the hex where ${state.frame?.focus?.label} starts.`, done: moveSelected } });
}

export function startAdding() {
  if (locked()) {
    toast(locked());
    return;
  }
  seek(0);
  const faction = state.newcomer.faction || (state.frame?.factions[0]?.name ?? 'blue');
  const archetype = state.newcomer.archetype || (state.document?.catalogue.archetypes[0] ?? '');
  update({ newcomer: { faction, archetype }, picking: { kind: 'add', prompt: 'Click a free hex to add', done: add } });
}

/** @param {Hex} at */
async function add(at) {
  if (await edit({ kind: 'add', character: { ...state.newcomer, at } })) await selectFound({ tick: 0, near: at });
}

/** @param {'undo' | 'redo' | 'discard'} action */
export function travel(action) {
  update({ card: null });
  return attempt('history', { action });
}
