// What changed: where the battle first differs after an edit or a reload, and how each version ends.

import { h } from '../dom.js';
import { selectAndReveal } from '../selection.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { count, ending, number } from '../words.js';
import { button, glyph, heading, iconButton, note, who } from './controls.js';

/** @import { Change, Differences, Forecast } from '../protocol.js' */

export function changePanel() {
  const { outlook } = state;
  if (!outlook?.cause || outlook.revision === state.dismissed) return null;
  const { cause, change, before, after, revision } = outlook;
  return h('section.change', { 'aria-label': 'What changed' },
    heading('What changed', iconButton('close', 'Close what changed', () => update({ dismissed: revision }))),
    h('div.scroll', {},
      h('p.cause', {}, cause),
      h('table.outcomes', {}, h('tbody', {}, outcome('was', before), outcome('now', after))),
      after && after.refused > 0 && note(`${count(after.refused, 'order')} of yours can no longer be given.`),
      change ? parting(change) : note('Comparing the two battles…')));
}

/**
 * @param {string} label
 * @param {Forecast | null} forecast
 */
function outcome(label, forecast) {
  if (!forecast) return h('tr', {}, h('th', {}, label), h('td.note', {}, 'playing to the end…'));
  const last = forecast.curve.at(-1)?.hp ?? [];
  return h('tr', { class: label }, h('th', {}, label), h('td', {},
    h('strong', {}, ending(forecast)), ` after ${count(forecast.ticks, 'tick')}`,
    h('div.note', {}, forecast.factions.map(({ name, survivors }, faction) =>
      survivors > 0 && h('span.left', { title: name }, glyph(name), `${number(survivors)} left, ${number(last[faction])} HP`)))));
}

/** @param {Change} change */
function parting({ setup, parted, tick, deeds, odds_tick: oddsTick, rerolled }) {
  const go = () => {
    const id = deeds.listed?.[0].who.id;
    seek(tick);
    if (id) selectAndReveal(id);
  };
  return h('div', {},
    setup.count > 0 && h('div', {}, h('p.parting', {}, 'They start differently'), differences(setup)),
    parted
      ? h('p.parting', {}, `First difference${setup.count ? ' in play' : ''}: tick ${number(tick)}`, button('Go there', go))
      : h('p.parting', {}, `No difference in play, in ${count(tick, 'tick')}.`),
    parted && deeds.count === 0 && note('One battle ends here, and the other goes on.'),
    differences(deeds),
    rerolled && note('Some of this is only luck: a roll goes by the character’s id and the slot’s place, and those have shifted. A sweep evens luck out.'),
    oddsTick !== undefined && note(`The odds differ from tick ${number(oddsTick)}, but ${parted ? 'until then ' : ''}the rolls fall the same way.`));
}

/** @param {Differences} found */
function differences({ count: total, listed = [] }) {
  /** @type {(label: string, texts: string[] | undefined) => import('../dom.js').View} */
  const row = (label, texts) => h('tr', { class: label }, h('th', {}, label), h('td', {}, (texts ?? ['—']).map((text) => h('div', {}, text))));
  return h('div', {},
    listed.map((one) => h('div.difference', {}, who(one.who), h('table', {}, h('tbody', {}, row('was', one.before), row('now', one.after))))),
    total > listed.length && note(`and ${number(total - listed.length)} more`));
}
