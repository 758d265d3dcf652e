// The event log, latest tick first.

import { h } from '../dom.js';
import { openAccounts } from '../selection.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { count, number } from '../words.js';
import { button, checkbox, choice, heading, note, told } from './controls.js';

/** @import { View } from '../dom.js' */
/** @import { Frame, Line, Page } from '../protocol.js' */

/** @param {Frame} frame */
export function logPanel({ log, focus }) {
  const members = [state.logOf, focus?.id !== state.logOf?.id && focus].flatMap((member) => (member ? [member] : []));
  const options = [
    { value: '0', label: 'Everyone' },
    ...members.map(({ id, label }) => ({ value: String(id), label })),
    ...(members.length ? [] : [{ value: 'one', label: 'One character', refusal: 'select one first' }]),
  ];
  const filter = (/** @type {string} */ id) => update({ logOf: members.find((member) => member.id === Number(id)) ?? null, logLines: 0 });
  return h('section.log', { 'aria-label': 'Events' },
    heading('Events',
      choice('Events of', options, String(state.logOf?.id ?? 0), filter),
      h('label.check', {}, checkbox('Show cards and conditions too', state.logEverything, (logEverything) => update({ logEverything })), 'All')),
    h('div.scroll', {},
      log.pages.toReversed().map(page),
      log.earlier !== undefined && button(`Show more of the ${count(log.earlier, 'earlier event')}`, () => update({ logLines: 2 * Math.max(state.logLines, 1000) }), { class: 'link' }),
      log.partial ? note('Step or scrub back for earlier events.') : log.pages.length === 0 && note('Nothing has happened yet.')));
}

/** @param {Page} events */
function page({ tick, lines, totals }) {
  return h('div.tick', {},
    button(number(tick), () => seek(tick), { class: 'link when', title: `Go to the start of tick ${tick}` }),
    h('ul', {},
      totals && h('li.totals', {}, `${count(totals.attacks, 'attack')}, ${number(totals.damage)} damage, ${number(totals.deaths)} fallen`),
      lines.map(line),
      totals && h('li', {}, h('small', {}, `and ${number(totals.events - lines.length)} more events`))));
}

/**
 * @param {Line} event
 * @returns {View}
 */
function line(event) {
  const { type, blow } = event;
  const itemise = blow && {
    role: 'button', tabindex: 0, class: 'blow', title: 'Itemise this blow', onclick: () => openAccounts([blow]),
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => { if (key === 'Enter') openAccounts([blow]); },
  };
  return h('li', { class: type }, told(event, itemise));
}
