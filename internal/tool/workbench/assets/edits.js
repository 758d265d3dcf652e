// Changes to the scenario's text. The server makes them, and replays the battle to the present tick.

import { fit } from './board/camera.js';
import { base64Of, chooseFiles } from './files.js';
import { select, selectFound } from './selection.js';
import { attempt } from './socket.js';
import { state, toast, update } from './state.js';
import { seek } from './time.js';

/** @import { Hex, Size } from './protocol.js' */

/** Returns why nothing can be changed, or "". */
export function locked() {
  return state.document?.replay ? "A replay can't be changed." : '';
}

/** @param {object} change */
export async function edit(change) {
  return (await attempt('edit', change)) !== undefined;
}

/**
 * Is edit for a change that goes by a place in a list. The server refuses it if the list is no longer the one on screen.
 * @param {object} change
 */
function editAsShown(change) {
  return edit({ ...change, revision: state.frame?.revision });
}

const who = () => ({ id: state.selected });

/**
 * @param {string} path
 * @param {string} value
 */
export function setValue(path, value) {
  return edit({ kind: 'value', path, value });
}

/** @typedef {{action: string, skill?: string, slot?: number, index?: number, settings?: object, formulas?: Record<string, string>}} ListChange */

/** @param {ListChange} list */
export function listEdit(list) {
  return { kind: 'skills', who: who(), list, shared: state.shared && Boolean(state.frame?.editor?.sharers) };
}

/** @param {ListChange} list */
export function changeList(list) {
  return list.action === 'change' ? edit(listEdit(list)) : editAsShown(listEdit(list));
}

/** @param {number} hp */
export function setHP(hp) {
  return edit({ kind: 'hp', who: who(), hp });
}

/** @param {Hex} at */
export function moveSelected(at) {
  return edit({ kind: 'move', who: who(), at });
}

/** @param {boolean} [army] remove its whole army */
export async function removeSelected(army = false) {
  if (state.selected && (await editAsShown({ kind: 'remove', who: who(), shared: army }))) select(0);
}

/** @param {string[]} entry */
export async function removeEntry(entry) {
  if ((await editAsShown({ kind: 'remove', entry })) && state.entry?.[0] === entry[0]) update({ entry: null, pending: null });
}

/**
 * Goes back to the start, where characters are placed, and waits for a hex.
 * @param {string} label
 * @param {object} [target] the entry to move, if it isn't the selected character's
 */
export function startMoving(label, target = { who: who() }) {
  seek(0);
  update({ picking: { kind: 'hex', prompt: `Click the hex where ${label} starts.`, done: (at) => edit({ kind: 'move', ...target, at }) } });
}

/** @param {number} [count] more than one makes an army */
export function startAdding(count = 1) {
  if (locked()) {
    toast(locked());
    return;
  }
  seek(0);
  const faction = state.newcomer.faction || (state.frame?.factions[0]?.name ?? 'blue');
  const archetype = state.newcomer.archetype || (state.document?.catalogue.archetypes[0] ?? '');
  update({ newcomer: { faction, archetype, name: '', count }, picking: { kind: 'add', prompt: 'Click a free hex to add', done: add } });
}

/** @param {Hex} at */
async function add(at) {
  const { faction, archetype, name, count } = state.newcomer;
  // An army gets half as many hexes again as it needs, and its name is that of its squad.
  const scatter = Math.ceil((Math.sqrt(18 * count - 3) - 3) / 6);
  const change = count > 1
    ? { entry: ['armies'], fields: { faction, archetypes: archetype ? [archetype] : undefined, count, scatter, squad: name.trim() || undefined } }
    : { entry: ['characters'], fields: { name: name.trim(), faction, archetype: archetype || undefined } };
  if (await edit({ kind: 'add', ...change, at })) await selectFound({ tick: 0, near: at, within: count > 1 ? scatter : 0 });
}

/**
 * Gives a squad an order in the present tick. One that goes somewhere waits for a hex.
 * @param {string} squad
 * @param {string} order
 */
export function giveOrder(squad, order) {
  const fields = { tick: state.frame?.tick ?? 0, squad, order };
  const done = (/** @type {Hex | undefined} */ at) => edit({ kind: 'add', entry: ['orders'], fields, at });
  if (order.endsWith('move')) update({ playing: false, picking: { kind: 'hex', prompt: `Click the hex that ${squad} goes to, from tick ${fields.tick}.`, done } });
  else done(undefined);
}

/** @param {string} terrain an id, # or . */
export function startPainting(terrain) {
  seek(0);
  update({ brush: { ...state.brush, terrain }, picking: { kind: 'paint', prompt: 'Drag to paint. Drag with the right button to pan.', done: () => {} } });
}

/** @param {Hex[]} hexes */
export function paint(hexes) {
  const { terrain } = state.brush;
  const blocks = terrain === '#' || state.document?.catalogue.terrain?.[terrain]?.cost === 'blocked';
  const taken = new Set(blocks ? state.frame?.board.pieces?.map(({ at }) => String(at)) : []);
  return edit({ kind: 'paint', terrain, hexes: hexes.filter((at) => !taken.has(String(at))) });
}

/** @param {Size} size */
export async function resize(size) {
  if (await edit({ kind: 'resize', size })) fit(true);
}

export function useMap() {
  chooseFiles(async (chosen) => {
    const files = await base64Of(chosen);
    if (files && (await edit({ kind: 'map', files }))) fit(true);
  });
}

/** @param {'undo' | 'redo' | 'discard'} action */
export function travel(action) {
  update({ card: null, pending: null });
  return attempt('history', { action });
}
