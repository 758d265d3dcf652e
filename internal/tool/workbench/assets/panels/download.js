// Downloading the scenario, or a replay of the battle.

import { h } from '../dom.js';
import { locked } from '../edits.js';
import { download } from '../files.js';
import { state } from '../state.js';
import { count, number } from '../words.js';
import { button, note } from './controls.js';

/** @import { Document } from '../protocol.js' */

/** @param {Document} open */
export function downloadDialog({ work: { saved, orders = [] } }) {
  const forecast = state.outlook?.after;
  const tick = state.frame?.tick ?? 0;
  const hash = forecast && [`After ${count(forecast.ticks, 'tick')} its hash is `, h('code.hash', {}, forecast.hash), '.'];
  return [
    h('div.offer', {},
      h('div', {},
        h('strong', {}, 'Scenario'),
        note(Object.keys(saved ?? {}).length > 1 ? 'One file, with the includes merged in, and so without the comments. ' : 'Its text as you have edited it. ',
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
