// The event log, latest tick first.

import { h } from '../dom.js';
import { openAccount } from '../selection.js';
import { state, update } from '../state.js';
import { seek } from '../time.js';
import { number } from '../words.js';
import { button, checkbox, choice, heading, note, who } from './controls.js';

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
  const filter = (/** @type {string} */ id) => update({ logOf: members.find((member) => member.id === Number(id)) ?? null });
  return h('section.log', { 'aria-label': 'Events' },
    heading('Events',
      choice('Events of', options, String(state.logOf?.id ?? 0), filter),
      h('label.check', {}, checkbox('Show cards and conditions too', state.logEverything, (logEverything) => update({ logEverything })), 'All')),
    h('div.scroll', {},
      log.pages.toReversed().map(page),
      log.partial ? note('Step or scrub back for earlier events.') : log.pages.length === 0 && note('Nothing has happened yet.')));
}

/** @param {Page} events */
function page({ tick, lines, omitted }) {
  return h('div.tick', {},
    button(number(tick), () => seek(tick), { class: 'link when', title: `Go to the start of tick ${tick}` }),
    h('ul', {}, lines.map(line), omitted > 0 && h('li.note', {}, `and ${number(omitted)} more`)));
}

/**
 * @param {Line} event
 * @returns {View}
 */
function line({ type, who: member, text, blow }) {
  const itemise = blow && {
    role: 'button', tabindex: 0, class: 'blow', title: 'Itemise this attack', onclick: () => openAccount(blow),
    onkeydown: (/** @type {KeyboardEvent} */ { key }) => { if (key === 'Enter') openAccount(blow); },
  };
  return h('li', { class: type }, who(member), ' ', h('span', itemise ?? {}, text));
}
