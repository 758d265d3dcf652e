// The level: its ground, its armies and their orders.

import { h } from '../dom.js';
import { giveOrder, removeEntry, resize, startAdding, startPainting, useMap } from '../edits.js';
import { groundColour } from '../palette.js';
import { state } from '../state.js';
import { seek } from '../time.js';
import { number, place, plain, sentence } from '../words.js';
import { button, field, heading, icon, iconButton, input, note } from './controls.js';
import { create, openEntry } from './rules.js';

/** @import { Catalogue, Document, Frame } from '../protocol.js' */

/** The others are under Rules. */
const mostListed = 30;

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function levelPanel({ catalogue, size }, frame) {
  return [
    heading('Board', button('Use a Tiled map…', useMap, { title: 'Choose a .tmx or .tmj map, together with any tilesets that it names' })),
    h('div.fields', {}, Object.entries(size).map(([name, value]) =>
      field(name, input(`Board ${name}`, value, (typed) => resize({ ...size, [name]: Number(typed) }), { min: 1, step: 1 })))),
    heading('Paint', input('New terrain', '', (id) => id.trim() && create('terrain', id.trim()), { type: 'text', placeholder: 'New terrain, then Enter' })),
    h('div.brushes', {}, ['#', '.', ...catalogue.ids.terrain].map(brush)),
    heading('Armies', button([icon('plus'), 'Add an army'], () => startAdding(12))),
    h('div.listing', {}, catalogue.entries.armies.slice(0, mostListed).map((text, index) => button(text, () => openEntry(['armies', String(index)])))),
    heading(`Orders, from tick ${number(frame.tick)}`),
    h('div', {}, catalogue.squads.slice(0, mostListed).map((squad) => squadOrders(catalogue, frame, squad))),
    catalogue.squads.length === 0 && note('Orders go to squads. Give a character or an army a squad under Edit.'),
  ];
}

/** @param {string} terrain */
function brush(terrain) {
  const name = { '#': 'wall', '.': 'open ground' }[terrain];
  const pressed = state.picking?.kind === 'paint' && state.brush.terrain === terrain;
  return h('span', {},
    button([h('span.swatch', { style: `background: ${groundColour(terrain)}` }), name ?? terrain], () => startPainting(terrain), { 'aria-pressed': pressed }),
    !name && iconButton('edit', `Edit ${terrain}`, () => openEntry(['terrain', terrain])));
}

/**
 * @param {Catalogue} catalogue
 * @param {Frame} frame
 * @param {string} squad
 */
export function squadOrders({ orders }, { squads }, squad) {
  const now = squads?.find(({ name }) => name === squad);
  return h('div.squad', { role: 'group', 'aria-label': `Orders of ${squad}` },
    h('div.line', {}, h('strong', {}, squad), now && h('span.note', {}, `${number(now.members)} on the board · ${plain(now.order)}`)),
    h('div.actions', {}, ['move', 'attack_move', 'hold', 'free'].map((order) =>
      button(sentence(plain(order)) + (order.endsWith('move') ? '…' : ''), () => giveOrder(squad, order)))),
    orders.map(({ squad: name, tick = 0, order, at }, index) => name === squad && h('div.line', {},
      h('span', {}, button(`tick ${number(tick)}`, () => seek(tick), { class: 'link' }), ` ${plain(order)}${at ? ` to ${place(at)}` : ''}`),
      iconButton('close', `Remove the order of tick ${tick}`, () => removeEntry(['orders', String(index)])))));
}
