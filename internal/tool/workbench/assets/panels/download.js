// Saving work: the browser writes the file, and the server never does.

import { h } from '../dom.js';
import { locked, travel } from '../edits.js';
import { attempt } from '../socket.js';
import { state, update } from '../state.js';
import { count, number } from '../words.js';
import { button, heading, note } from './controls.js';

/** @import { Document } from '../protocol.js' */

/** @param {boolean} replay */
async function download(replay) {
  const file = await attempt('download', { replay, tick: state.frame?.tick });
  if (!file) return;
  save(file.name, Uint8Array.from(atob(file.data), (character) => character.charCodeAt(0)));
}

/**
 * @param {string} name
 * @param {BlobPart} data
 */
export function save(name, data) {
  const href = URL.createObjectURL(new Blob([data], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Document} open */
export function downloadDialog({ work: { edits = [], orders = [] } }) {
  const forecast = state.outlook?.after;
  const tick = state.frame?.tick ?? 0;
  const hash = forecast && [`After ${count(forecast.ticks, 'tick')} its hash is `, h('code.hash', {}, forecast.hash), '.'];
  return [
    h('div.offer', {},
      h('div', {},
        h('strong', {}, 'Scenario'),
        note(`One file, with any includes merged in${edits.length ? ` and your ${count(edits.length, 'edit')} made` : ''}. `,
          orders.length > 0
            ? 'It has no place for the cards that you laid, so skill lists decide instead. A replay keeps them.'
            : [h('code', {}, 'sandbox run'), ' plays it to this same battle. ', !locked() && hash])),
      button('Download scenario', () => download(false), { class: orders.length ? '' : 'primary', refusal: locked() && 'A replay has no scenario of its own.' })),
    h('div.offer', {},
      h('div', {},
        h('strong', {}, 'Replay'),
        note(`The battle up to tick ${number(tick)}${orders.length ? ', with your orders' : ''}. Open it here, or check it with `, h('code', {}, 'sandbox replay'), '.')),
      button('Download replay', () => download(true), { class: orders.length ? 'primary' : '' })),
    state.busy > 0 && note('Preparing the file…'),
  ];
}

/** @param {Document} open */
export function workDialog({ work: { edits = [], orders = [] }, warnings, watched }) {
  const discard = () => travel('discard').then(() => update({ dialog: '' }));
  return [
    edits.length + orders.length > 0 && h('div', {},
      heading('Made here', button('Discard all', discard, { title: 'Undo brings them back' })),
      h('ol.edits', {}, edits.map(({ label }) => h('li', {}, label))),
      orders.length > 0 && note(`${count(orders.length, 'order')}, from tick ${orders[0].tick} to tick ${orders[orders.length - 1].tick}.`),
      note(watched ? 'These lie on top of the file, and are made again after each reload. ' : '', 'Download to keep them.')),
    warnings.length > 0 && h('div', {}, heading('Warnings'), h('pre', {}, warnings.join('\n'))),
  ];
}
