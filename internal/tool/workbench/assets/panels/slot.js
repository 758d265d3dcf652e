// The settings of one slot, each with a control of its own.

import { h } from '../dom.js';
import { changeList, listEdit } from '../edits.js';
import { pendingOf, submit } from '../pending.js';
import { waysOf } from '../schema.js';
import { state, update } from '../state.js';
import { place, plain, sentence } from '../words.js';
import { button, choice, field, formulaInput } from './controls.js';
import { figuresForm } from './skills.js';
import { filterForm, filterOf, testText, testsOf, triggersForm } from './tests.js';

/** @import { Catalogue, EditableSlot, Option, Settings } from '../protocol.js' */

/**
 * Sums a slot up in a line.
 * @param {EditableSlot} slot
 */
export function slotText({ settings, criteria }) {
  const { behavior, target = '', at, criterion = '', start, triggers = [] } = settings;
  const aim = at && target === 'hex' ? place(at) : criteria.every(({ refusal }) => refusal) ? target : `${plain(criterion)} ${target}`;
  const filter = filterOf(settings).map(testText).join(' and ');
  const when = triggers.map((trigger) => `${trigger.not ? 'no ' : ''}${trigger.scope} ${testsOf(trigger).map(testText).join(' and ')}`).join(', ');
  return [[behavior, aim].filter(Boolean).join(' '), filter, when && `if ${when}`, settings.if && `if ${settings.if}`, settings.where && `where ${settings.where}`,
    settings.prefer && `prefer ${settings.prefer}`, start && `from ${start} s`].filter(Boolean).join(' · ');
}

/**
 * @param {Catalogue} catalogue
 * @param {EditableSlot} slot
 */
export function slotForm(catalogue, slot) {
  const { settings } = slot;
  const change = (/** @type {Settings} */ changed) => changeList({ action: 'change', slot: slot.id, settings: changed });
  const pickHex = () => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    update({ picking: { kind: 'hex', prompt: `Click the hex for ${slot.skill} to aim at.`, done: (at) => change({ target: 'hex', at }) } });
  };
  const starts = slot.starts.map((option) => ({ ...option, label: `${option.value} s` }));
  const skill = catalogue.skills.find(({ id }) => id === slot.skill);
  return h('div.form', {},
    h('div.fields.two', {},
      setting('Target', slot.targets, settings.target, (target) => (target === 'hex' ? pickHex() : change({ target }))),
      setting('Criterion', slot.criteria, settings.criterion, (criterion) => change({ criterion })),
      setting('Behaviour', slot.behaviors, settings.behavior, (behavior) => change({ behavior })),
      setting('Start', starts, String(settings.start), (start) => change({ start: Number(start) }))),
    settings.target === 'hex' && settings.at && button(`Aimed at ${place(settings.at)}: pick another hex`, pickHex),
    triggersForm(catalogue, slot, (triggers) => change({ triggers })),
    filterForm(catalogue, slot, (filter) => change({ filter })),
    h('div', { role: 'group', 'aria-label': 'Formulas' }, h('h3', {}, 'Formulas'), formulas.map((key) => formula(slot, key))),
    skill && h('div', {}, h('h3', {}, `Numbers, for every ${skill.id}`), figuresForm(catalogue, skill)));
}

const formulas = /** @type {const} */ (['if', 'where', 'prefer']);

/**
 * A formula that doesn't load stays in its field, over the reason.
 * @param {EditableSlot} slot
 * @param {typeof formulas[number]} key
 */
function formula({ id, settings }, key) {
  const pending = pendingOf({ who: state.selected, shared: state.shared, slot: id, key });
  const change = (/** @type {string} */ text) => submit({ ...pending, fields: { [key]: text } }, listEdit({ action: 'change', slot: id, formulas: { [key]: text.trim() } }));
  const props = { title: waysOf({ $ref: 'Slot' }).object?.properties[key].description, 'aria-invalid': pending.mistakes.length > 0 || undefined };
  return h('div.property', {}, h('span.key', {}, key), h('div.value', {},
    formulaInput(key, String(pending.fields[key] ?? settings[key] ?? ''), change, props), pending.mistakes.map(({ cause }) => h('p.mistake', { role: 'alert' }, sentence(cause)))));
}

/**
 * A setting with no value allowed is disabled, and gives the reason beneath it.
 * @param {string} label
 * @param {Option[]} options
 * @param {string | undefined} value
 * @param {(value: string) => unknown} change
 */
function setting(label, options, value, change) {
  if (options.some(({ refusal }) => !refusal)) return field(label, choice(label, options, value ?? '', change));
  const reason = sentence(options[0].refusal ?? '');
  return field(label, h('select', { key: 'refused', disabled: true, 'aria-label': label, title: reason }, h('option', {}, '—')), h('small', {}, reason));
}
