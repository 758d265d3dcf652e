// The right-hand column: the selected character, and the panels about it and the scenario.

import { h } from '../dom.js';
import { locked } from '../edits.js';
import { panels } from '../keys.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { conditionsText, number, percent, place, plain, sentence } from '../words.js';
import { button, glyph, heading, meter, note } from './controls.js';
import { editPanel } from './edit.js';
import { suggestionLists } from './form.js';
import { levelPanel } from './level.js';
import { playPanel } from './play.js';
import { rulesPanel } from './rules.js';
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
    frame.focus && state.panel !== 'level' && state.panel !== 'rules' && summary(frame.focus, frame.tick),
    h('div.scroll', { role: 'tabpanel', 'aria-label': sentence(state.panel), key: state.panel }, panel(open, frame)),
    suggestionLists(),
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
  if (state.panel === 'level') return levelPanel(open, frame);
  if (state.panel === 'rules') return rulesPanel(open, frame);
  if (!focus) return note(`Select a character to ${state.panel} it: click one on the board, or press N.`);
  return state.panel === 'edit' ? editPanel(open, frame) : playPanel(frame, focus);
}

/**
 * Says when an absent character is on the board, with a link to that tick.
 * @param {Focus} focus
 * @param {number} tick
 */
function whereabouts({ life }, tick) {
  const link = (/** @type {number} */ to) => button(`tick ${number(to)}`, () => seek(to), { class: 'link' });
  if (!life) return note('It takes no part in this battle.');
  if (tick < life.arrives || life.ends === undefined) return note('It arrives at ', link(life.arrives), '.');
  return note(life.leaves ? 'It left in ' : 'It fell in ', link(life.ends), '.');
}

/**
 * @param {Focus} focus
 * @param {number} tick
 */
function summary(focus, tick) {
  /** @type {(label: string, share: number, figure: string, classes: string) => import('../dom.js').View} */
  const gauge = (label, share, figure, classes) => h('div.gauge', {}, h('span', {}, label), h('span.figure', {}, figure), meter(share, classes));
  const facts = [focus.faction, !focus.label.includes('#') && focus.archetype, focus.present ? place(focus.at) : 'not on the board', focus.squad, focus.facing && `facing ${plain(focus.facing)}`];
  const ticksOf = (/** @type {number} */ index) => focus.stored?.find(({ condition }) => condition === focus.conditions?.[index])?.ticks;
  const chips = conditionsText(focus).map((text, index) => h('span.chip', {}, text, ticksOf(index) ? h('span.note', {}, ` for ${ticksOf(index)}`) : null));
  return h('section.summary', { 'aria-label': 'Selected character' },
    h('div.title', {}, glyph(focus.faction), h('h2', {}, focus.label), h('span.note', {}, facts.filter(Boolean).join(' · '))),
    focus.present && h('div.gauges', {},
      gauge('HP', focus.hp / focus.max_hp, `${number(focus.hp)}/${number(focus.max_hp)}`, focus.hp * 3 < focus.max_hp ? 'low' : ''),
      gauge('Stamina', focus.stamina / focus.max_stamina, `${number(focus.stamina)}/${number(focus.max_stamina)}`, 'stamina'),
      gauge('Balance', focus.balance, percent(focus.balance), 'balance'),
      focus.resources?.map(({ name, value, max }) => gauge(name, value / max, `${number(value)}/${number(max)}`, 'resource'))),
    focus.present && h('div.chips', {}, chips.length > 0 ? chips : h('span.note', {}, 'no conditions')),
    !focus.present && whereabouts(focus, tick));
}
