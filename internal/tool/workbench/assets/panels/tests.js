// The triggers and the filter of a slot, which are both made of tests.

import { h } from '../dom.js';
import { percent, plain, sentence } from '../words.js';
import { button, choice, iconButton, input, named, note } from './controls.js';

/** @import { Catalogue, EditableSlot, Settings, Test, Trigger } from '../protocol.js' */

/** @type {Test} */
const firstTest = { test: 'in_range', value: 1 };

/**
 * A file may give a trigger one test in place of a list.
 * @param {Trigger} trigger
 * @returns {Test[]}
 */
export function testsOf({ tests, test = '', value, skill, action }) {
  return tests ?? [{ test, value, skill, action }];
}

/** @param {Settings} settings */
export function filterOf({ filter }) {
  return [filter ?? []].flat();
}

/** @param {Test} one */
export function testText({ test, value, skill, action, not }) {
  const amount = typeof value === 'number' && test !== 'in_range' ? percent(value) : value;
  return [not && 'not', plain(test), amount, skill, action].filter((word) => word || word === 0).join(' ');
}

/**
 * @param {Catalogue} catalogue
 * @param {EditableSlot} slot
 * @param {(triggers: Trigger[]) => unknown} change
 */
export function triggersForm(catalogue, slot, change) {
  const triggers = (slot.settings.triggers ?? []).map((trigger) => ({ scope: trigger.scope, not: trigger.not, tests: testsOf(trigger) }));
  const add = () => change([...triggers, { scope: 'enemy', tests: [firstTest] }]);
  return h('div', { role: 'group', 'aria-label': 'Triggers' },
    h('div.line', {}, h('h3', {}, 'Triggers: all must hold'), button('Add trigger', add, { class: 'link', refusal: slot.add_trigger })),
    triggers.map((trigger, index) => {
      const set = (/** @type {Partial<Trigger>} */ part) => change([...triggers.slice(0, index), { ...trigger, ...part }, ...triggers.slice(index + 1)]);
      const setTests = (/** @type {Test[]} */ tests) => (tests.length ? set({ tests }) : change(triggers.toSpliced(index, 1)));
      const amounts = [{ value: 'some', label: 'if some' }, { value: 'no', label: 'if no' }];
      return h('div.trigger', {},
        h('div.test', {},
          choice('Some or no', amounts, trigger.not ? 'no' : 'some', (amount) => set({ not: amount === 'no' })),
          choice('Scope', named(catalogue.scopes), trigger.scope, (scope) => set({ scope })),
          button('and…', () => setTests([...trigger.tests, firstTest]), { class: 'link', title: 'Add a test that the same character must pass' })),
        testRows(catalogue, trigger.tests, setTests));
    }));
}

/**
 * @param {Catalogue} catalogue
 * @param {EditableSlot} slot
 * @param {(filter: Test[]) => unknown} change
 */
export function filterForm(catalogue, slot, change) {
  const tests = filterOf(slot.settings);
  return h('div', { role: 'group', 'aria-label': 'Filter' },
    h('div.line', {},
      h('h3', {}, 'Filter: keep a candidate that'),
      button('Add filter', () => change([...tests, firstTest]), { class: 'link', refusal: slot.add_filter })),
    testRows(catalogue, tests, change),
    slot.add_filter && note(sentence(slot.add_filter)));
}

/**
 * @param {Catalogue} catalogue
 * @param {Test[]} tests
 * @param {(tests: Test[]) => unknown} change
 */
function testRows(catalogue, tests, change) {
  const senses = [{ value: 'is', label: 'is' }, { value: 'not', label: 'is not' }];
  const takes = (/** @type {string} */ test) => catalogue.tests.find(({ kind }) => kind === test)?.takes ?? '';
  const kinds = catalogue.tests.map(({ kind }) => ({
    value: kind, refusal: valuesOf(catalogue, takes(kind))?.length === 0 ? `the scenario has no ${takes(kind)}s` : '',
  }));
  return h('div', {}, tests.map((one, index) => {
    const set = (/** @type {Test} */ test) => change(tests.with(index, test));
    const setKind = (/** @type {string} */ test) =>
      set({ test, not: one.not, value: takes(test) === takes(one.test) ? one.value : firstValue(catalogue, takes(test)) });
    return h('div.test', {},
      choice('Is or is not', senses, one.not ? 'not' : 'is', (sense) => set({ ...one, not: sense === 'not' })),
      choice('Test', kinds, one.test, setKind),
      valueControl(catalogue, one, takes(one.test), set),
      iconButton('close', 'Remove test', () => change(tests.toSpliced(index, 1))));
  }));
}

/**
 * Returns the names that a kind of value is chosen from, if it is a name.
 * @param {Catalogue} catalogue
 * @param {string} takes
 */
function valuesOf({ conditions, ladder, tags }, takes) {
  return { condition: conditions, range: ladder, tag: tags }[takes];
}

/**
 * @param {Catalogue} catalogue
 * @param {string} takes
 */
function firstValue(catalogue, takes) {
  return { distance: 1, share: 0.5, range: catalogue.ladder[catalogue.ladder.length >> 1] }[takes] ?? valuesOf(catalogue, takes)?.[0];
}

/**
 * @param {Catalogue} catalogue
 * @param {Test} one
 * @param {string} takes
 * @param {(test: Test) => unknown} set
 */
function valueControl(catalogue, one, takes, set) {
  const names = valuesOf(catalogue, takes);
  if (names) return choice('Value', named([...new Set([...names, String(one.value)])]), String(one.value), (value) => set({ ...one, value }));
  if (takes) return input('Value', one.value ?? 0, (value) => set({ ...one, value: Number(value) }), { min: 0, step: takes === 'share' ? 0.05 : 1 });
  if (one.test !== 'channeling') return null;
  const options = [
    { value: '', label: 'anything' },
    ...catalogue.actions.map((action) => ({ value: `action:${action}`, label: `any ${action}` })),
    ...catalogue.skills.map(({ id }) => ({ value: `skill:${id}`, label: id })),
  ];
  const chosen = one.skill ? `skill:${one.skill}` : one.action ? `action:${one.action}` : '';
  return choice('Value', options, chosen, (value) => {
    const [name, ...rest] = value.split(':');
    return set({ test: one.test, not: one.not, ...(name && { [name]: rest.join(':') }) });
  });
}
