// The inventory: every skill's figures, to change or to assign from.

import { h } from '../dom.js';
import { changeList, locked, setValue } from '../edits.js';
import { state, update } from '../state.js';
import { figuresText, plain, sentence } from '../words.js';
import { button, choice, field, formulaInput, heading, input, named, note, skillName } from './controls.js';
import { offersNumber, tuneButton } from './questions.js';
import { openEntry } from './rules.js';

/** @import { Catalogue, Document, Figure, Frame, Skill } from '../protocol.js' */

/** A scenario may define thousands of skills. The search finds the rest. */
const mostListed = 100;

/** @param {string} id */
export function skillOf(id) {
  return state.document?.catalogue.skills.find((skill) => skill.id === id);
}

/** @param {string} id */
export function actionOf(id) {
  return skillOf(id)?.action ?? '';
}

/**
 * @param {Document} open
 * @param {Frame} frame
 */
export function skillsPanel({ catalogue }, frame) {
  const wanted = state.skillSearch.trim().toLowerCase();
  const matching = catalogue.skills.filter(({ id, name, action }) => `${id} ${name} ${action}`.toLowerCase().includes(wanted));
  const oninput = (/** @type {{target: HTMLInputElement}} */ { target }) => update({ skillSearch: target.value });
  return [
    heading('Inventory', h('input', { type: 'search', placeholder: 'Find a skill', 'aria-label': 'Find a skill', value: state.skillSearch, oninput })),
    note(locked() || 'Open a skill to change its numbers for everyone.'),
    catalogue.actions.map((action) => {
      const skills = matching.slice(0, mostListed).filter((skill) => skill.action === action);
      return skills.length > 0 && h('div', {}, h('h3', {}, sentence(action)), h('ul.inventory', {}, skills.map((skill) => skillRow(catalogue, skill, frame))));
    }),
    matching.length === 0 && note('No skill matches.'),
    matching.length > mostListed && note(`Search to see the other ${matching.length - mostListed}.`),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Skill} skill
 * @param {Frame} frame
 */
function skillRow(catalogue, skill, { editor, focus }) {
  const expanded = skill.id === state.openSkill;
  const refused = editor?.inventory.find(({ value }) => value === skill.id)?.refusal;
  const assign = async () => (await changeList({ action: 'assign', skill: skill.id })) && update({ panel: 'edit', openSlot: 0 });
  const toggle = () => update({ openSkill: expanded ? '' : skill.id });
  const title = h('span', {}, skillName(skill.id, skill.action), skill.name && h('span.note', {}, ` ${skill.name}`));
  return h('li', { class: expanded ? 'open' : '', 'aria-label': skill.id },
    h('div.row', {},
      button([title, h('span.note', {}, figuresText(skill)), refused && h('small', {}, sentence(refused))], toggle, { class: 'opener', 'aria-expanded': expanded }),
      button('Assign', assign, {
        refusal: locked() || (editor ? refused : 'Select a character first.'),
        title: `Put it on top of the list of ${(state.shared && editor?.sharers) || focus?.label}`,
      })),
    expanded && h('div.form', {}, figuresForm(catalogue, skill), skill.channels && note(`Takes ${skill.channels.map(plain).join(' and ')}.`)));
}

/**
 * @param {Catalogue} catalogue
 * @param {Skill} skill
 */
export function figuresForm({ ladder }, { id, figures, reach }) {
  const set = (/** @type {string} */ name) => (/** @type {string} */ value) => setValue(`skills.${id}.${name}`, value);
  const figure = (/** @type {Figure} */ { field: name, value, step, is_formula: isFormula }) => (isFormula
    ? h('label.field.whole', {}, h('span', {}, plain(name)), formulaInput(`${id} ${plain(name)}`, value, (text) => set(name)(JSON.stringify(text))))
    : field(plain(name), input(`${id} ${plain(name)}`, value, set(name), { step, onfocus: offersNumber(`skills.${id}.${name}`, value) })));
  return h('fieldset.fields', { disabled: Boolean(locked()) },
    figures.map(figure),
    reach?.map((rung, end) => {
      const label = end ? 'reach to' : 'reach from';
      return field(label, choice(`${id} ${label}`, named(ladder), rung, (value) => set('reach')(`[${reach.with(end, value).join(', ')}]`)));
    }),
    h('div.whole.actions', {}, button('All its fields…', () => openEntry(['skills', id]), { class: 'link' }), tuneButton(`skills.${id}`)));
}
