// The right-hand column: the selected character, and the four panels about it.

import { h } from '../dom.js';
import { locked } from '../edits.js';
import { panels } from '../keys.js';
import { state, update } from '../state.js';
import { number, percent, place, sentence } from '../words.js';
import { button, glyph, heading, meter, note } from './controls.js';
import { editPanel } from './edit.js';
import { playPanel } from './play.js';
import { skillsPanel } from './skills.js';
import { thingsToTry } from './welcome.js';
import { whyPanel } from './why.js';

/** @import { Document, Focus, Frame } from '../protocol.js' */

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function inspector(open, frame) {
  return [
    h('div.tabs', { role: 'tablist' }, panels.map((panel, index) => button(sentence(panel), () => update({ panel, card: null }), {
      role: 'tab', 'aria-selected': panel === state.panel, title: `${sentence(panel)} (${index + 1})`,
    }))),
    frame.focus && summary(frame.focus),
    h('div.scroll', { role: 'tabpanel', 'aria-label': sentence(state.panel), key: state.panel }, panel(open, frame)),
  ];
}

/**
 * @param {Document} open
 * @param {Frame} frame
 */
function panel(open, frame) {
  const { focus } = frame;
  if (state.panel === 'skills') return skillsPanel(open, frame);
  if (state.panel === 'why') return focus ? whyPanel(open, frame, focus) : [heading('Things to try'), thingsToTry()];
  if (locked()) return note(locked());
  if (!focus) return note(`Select a character to ${state.panel} it: click one on the board, or press N.`);
  return state.panel === 'edit' ? editPanel(open, frame) : playPanel(frame, focus);
}

/** @param {Focus} focus */
function summary(focus) {
  /** @type {(label: string, share: number, figure: string, classes: string) => import('../dom.js').View} */
  const gauge = (label, share, figure, classes) => h('div.gauge', {}, h('span', {}, label), h('span.figure', {}, figure), meter(share, classes));
  const facts = [focus.faction, !focus.label.includes('#') && focus.archetype, focus.present ? place(focus.at) : 'not on the board'];
  return h('section.summary', { 'aria-label': 'Selected character' },
    h('div.title', {}, glyph(focus.faction), h('h2', {}, focus.label), h('span.note', {}, facts.filter(Boolean).join(' · '))),
    focus.present && h('div.gauges', {},
      gauge('HP', focus.hp / focus.max_hp, `${number(focus.hp)}/${number(focus.max_hp)}`, focus.hp * 3 < focus.max_hp ? 'low' : ''),
      gauge('Stamina', focus.stamina / focus.max_stamina, `${number(focus.stamina)}/${number(focus.max_stamina)}`, 'stamina'),
      gauge('Balance', focus.balance, percent(focus.balance), 'balance')),
    focus.present && h('div.chips', {}, focus.conditions?.map((condition) => h('span.chip', {}, condition)) ?? h('span.note', {}, 'no conditions')));
}
