// Every definition and setting of the scenario, each with its form.

import { h } from '../dom.js';
import { edit, removeEntry, startMoving } from '../edits.js';
import { state, update } from '../state.js';
import { plain, sentence } from '../words.js';
import { button, choice, iconButton, input, named, note } from './controls.js';
import { entryForm } from './form.js';

/** @import { Document, Form, Frame } from '../protocol.js' */

/** A scenario may have thousands of definitions. The search finds the rest. */
const mostListed = 200;

const sections = ['skills', 'conditions', 'archetypes', 'terrain', 'resources', 'outcomes', 'factions', 'armies', 'engagements', 'orders'];

/** @type {Record<string, string[]>} */
const singles = { stats: ['stats'], rules: ['rules'], scenario: [] };

/** @param {string[] | null} entry */
export function openEntry(entry) {
  update({ panel: 'rules', entry, section: entry ? entry[0] ?? 'scenario' : state.section, pending: null });
}

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function rulesPanel(open, { form }) {
  const { section, entry } = state;
  const choose = (/** @type {string} */ chosen) => update({ section: chosen, entry: singles[chosen] ?? null, pending: null, ruleSearch: '' });
  const shown = entry && form && String(form.entry) === String(entry) ? form : null;
  return [
    h('div.heading', {},
      entry?.length === 2 && iconButton('back', `Back to ${section}`, () => openEntry(null)),
      choice('Section', named([...sections, ...Object.keys(singles)]), section, choose),
      entry?.length === 2 && h('h2.name', {}, open.catalogue.entries[section]?.[Number(entry[1])] ?? entry[1])),
    entry ? shown && definition(open, shown) : listing(open, section),
  ];
}

/**
 * @param {Document} open
 * @param {string} section
 */
function listing({ catalogue }, section) {
  const ids = catalogue.ids[section];
  const all = ids?.map((id) => [id, id]) ?? catalogue.entries[section].map((text, index) => [String(index), text]);
  const matching = all.filter(([, text]) => text.toLowerCase().includes(state.ruleSearch.trim().toLowerCase()));
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => update({ ruleSearch: target.value });
  return h('div', {},
    h('div.actions', {},
      h('input', { type: 'search', placeholder: 'Find', 'aria-label': `Find in ${section}`, value: state.ruleSearch, oninput }),
      ids && input(`New id in ${section}`, '', (id) => id.trim() && create(section, id.trim()), { type: 'text', placeholder: 'New id, then Enter' })),
    h('div.listing', {}, matching.slice(0, mostListed).map(([id, text]) => button(text, () => openEntry([section, id])))),
    all.length === 0 && note(`The scenario has no ${section}.`),
    matching.length > mostListed && note(`Search to see the other ${matching.length - mostListed}.`));
}

/**
 * Opens the form of a new definition. Where one can be empty, it is made at once.
 * @param {string} section
 * @param {string} id
 */
export async function create(section, id) {
  if (section in firstFields || (await edit({ kind: 'fields', entry: [section, id] }))) openEntry([section, id]);
}

/** @type {Record<string, string[]>} */
const firstFields = { skills: ['action'], resources: ['max'] };

/**
 * @param {Document} open
 * @param {Form} form
 */
function definition({ catalogue }, form) {
  const { entry, file } = form;
  const [section, id] = entry;
  const exists = entry.length < 2 || file || catalogue.ids[section]?.includes(id);
  return h('div', {},
    note(!exists ? 'It is added once it has the fields that it needs.' : file ? `In ${file}. Faint values are inherited.` : 'These values are inherited. A change is written to the scenario.'),
    entryForm(form, { entry }, { offered: firstFields[section] ?? (section === 'terrain' ? ['symbol', 'cost'] : []) }),
    h('div.actions', {},
      section === 'armies' && button('Move on the board', () => startMoving('the army', { entry })),
      entry.length === 2 && file && button(`Remove from ${plain(section)}`, () => removeEntry(entry), { title: sentence('a definition of the stock goes back to what the stock says') })));
}
