// The first screen: the stock scenarios, and what to try.

import { h } from '../dom.js';
import { chooseFile, reopen } from '../session.js';
import { button, heading, note } from './controls.js';

/** @import { Welcome } from '../protocol.js' */

const tips = [
  ['Watch', 'Space', 'Play the battle. The arrow keys step through it, backwards too.'],
  ['Ask why', '1', 'Click a character to see what each of its slots decides, and the reason. Click a damage number for its sums.'],
  ['Change a rule', '3', "Change a skill's damage under Skills. The battle replays, and you see the first tick at which it differs."],
  ['Fight', '4', 'Take control of a character under Play, and lay its cards yourself.'],
  ['Build', '5', 'Paint the ground, add armies and give orders under Level. Rules has a form for every definition.'],
];

export function thingsToTry() {
  return h('ol.tips', {}, tips.map(([title, key, text]) => h('li', {}, h('div', {}, h('strong', {}, title), h('kbd', {}, key)), note(text))));
}

/** @param {Welcome} welcome */
export function welcomePage({ stock }) {
  return h('div.page', {},
    h('p.lead', {}, 'Change a rule, and see what it does and why.'),
    heading('Start with a stock scenario'),
    h('div.stock', {}, stock.map(({ name, about }) => button([h('strong', {}, name), h('span', {}, about)], () => reopen({ kind: 'stock', name })))),
    h('p.note.own', {},
      button('Open a file…', chooseFile), 'or drop a scenario, a replay or a Tiled map here. With ', h('code', {}, 'sandbox serve FILE'), ', the page edits and saves your file.'),
    heading('Then try'),
    thingsToTry());
}
