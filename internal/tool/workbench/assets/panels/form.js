// The form of any entry of a scenario, laid out by the schema.

import { h } from '../dom.js';
import { changeField, pendingOf } from '../pending.js';
import { blankOf, keywordOf, requiredFields, schemaOf, usableFields, waysOf } from '../schema.js';
import { state, update } from '../state.js';
import { plain, sentence } from '../words.js';
import { button, choice, formulaInput, iconButton, input, named, shortText } from './controls.js';
import { offersNumber, tuneButton } from './questions.js';

/** @import { Child } from '../dom.js' */
/** @import { Form, Mistake } from '../protocol.js' */
/** @import { Fields, Schema, Value } from '../schema.js' */

/**
 * Where a value is: its entry, its path below that, and the mistakes that are in it.
 * @typedef {{entry: string[], path: string[], mistakes: {path: string[], cause: string}[]}} Place
 */

/** The list of ids that a field's text, or its keys, are most likely to be from. It only suggests. */
const suggestions = /** @type {Record<string, string>} */ ({
  apply: 'conditions', remove: 'conditions', condition: 'conditions', passives: 'conditions', grants: 'conditions', use: 'skills', skill: 'skills',
  spawn: 'archetypes', archetype: 'archetypes', archetypes: 'archetypes', leaves: 'terrain', faction: 'factions', squad: 'squads', tags: 'tags',
  stats: 'stats', adds: 'stats', multiplies: 'stats', resources: 'resources', cost: 'resources', gain: 'resources', outcome: 'outcomes',
});

/**
 * @param {Form} form
 * @param {object} target the entry or the character, as an edit names it
 * @param {{without?: string[], offered?: string[]}} [options] fields that have other controls, and fields to show though they are empty
 */
export function entryForm(form, target, { without = [], offered = [] } = {}) {
  const pending = pendingOf(target);
  const { object, map } = waysOf(schemaOf(form.entry));
  const keyed = (/** @type {Fields} */ fields) => Object.fromEntries(Object.entries(fields).map(([key, value]) => [object ? keywordOf(object, key) : key, value]));
  const [inherited, beneath] = [keyed(form.inherited), keyed(form.beneath)];
  const own = { ...keyed(form.own), ...pending.fields };
  const values = /** @type {Fields} */ ({ ...inherited, ...Object.fromEntries(Object.entries(own).filter(([, value]) => value !== undefined)) });
  const usable = object ? usableFields(object, values) : new Map();
  // The sections at the top of a file, and the board's drawing, are too large to be fields.
  const isField = (/** @type {string} */ key) => !without.includes(key) && (form.entry.length > 0 || !waysOf(usable.get(key) ?? {}).list);
  const place = { entry: form.entry, path: [], mistakes: pending.mistakes.map((mistake) => locate(mistake, form.entry)) };
  const missing = place.mistakes.map(({ path }) => path[0]).filter((key) => usable.has(key));
  const keys = inShownOrder(pending.target, [...offered, ...Object.keys(keyed(form.own)), ...Object.keys(values), ...Object.keys(beneath), ...missing].filter(isField));
  // Only a definition can do without what it inherits. Elsewhere null is the same as nothing.
  const clears = form.entry.length === 2 && !/^\d*$/.test(form.entry[1]);
  const set = (/** @type {string} */ key) => (/** @type {Value | undefined} */ value) => changeField(target, key, value === '' && key in form.own ? undefined : value);
  const addable = [...usable.keys()].filter((key) => !keys.includes(key) && isField(key) && key[0] !== '$' && (form.entry.length > 0 || waysOf(usable.get(key)).scalar));
  return h('div.entry', { role: 'group', 'aria-label': 'Fields', key: pending.target },
    keys.map((key) => {
      const schema = usable.get(key) ?? object?.properties[key] ?? map?.additionalProperties ?? {};
      const isOwn = own[key] !== undefined;
      const remove = isOwn || (clears && key in inherited)
        ? iconButton(isOwn ? 'undo' : 'close', `${isOwn ? 'Reset' : 'Clear'} ${plain(key)}`, () => set(key)(isOwn ? undefined : null), { keys: isOwn ? 'leave it out' : 'do without it' })
        : null;
      const added = beneath[key] && h('small', {}, `Besides ${summary(beneath[key])}`);
      return row(key, schema, values[key] ?? (values[key] === null ? null : undefined), within(place, key), set(key), [remove, added], isOwn ? '' : 'inherited');
    }),
    object ? adder(addable, usable, (key) => changeField(target, key, blankOf(usable.get(key)))) : keyAdder(form.entry[0], (key) => changeField(target, key, '')),
    errors(place.mistakes.filter(({ path }) => !keys.includes(path[0]))),
    tuneButton(form.entry.join('.')),
    pending.mistakes.length > 0 && h('p.line.unsent', {}, 'Not applied until this is mended.', button('Drop the change', () => update({ pending: null }), { class: 'link' })));
}

let shown = { target: '', keys: /** @type {string[]} */ ([]) };

/**
 * Keeps rows where they are while a form is open, though an inherited field becomes its own.
 * @param {string} target
 * @param {string[]} keys
 */
function inShownOrder(target, keys) {
  shown = { target, keys: [...new Set([...(shown.target === target ? shown.keys.filter((key) => keys.includes(key)) : []), ...keys])] };
  return shown.keys;
}

/**
 * A mistake in another entry, which this change has caused, keeps its whole path in its words.
 * @param {Mistake} mistake
 * @param {string[]} entry
 */
function locate({ field, cause }, entry) {
  const prefix = entry.at(-1) === '' ? field.match(new RegExp(`^${entry[0]}\\.\\d+`))?.[0] : entry.join('.');
  if (prefix === '') return { path: field.split('.'), cause };
  const isHere = prefix !== undefined && `${field}.`.startsWith(`${prefix}.`);
  return isHere ? { path: field.slice(prefix.length + 1).split('.').filter(Boolean), cause } : { path: [], cause: [field, cause].filter(Boolean).join(': ') };
}

/**
 * @param {Place} place
 * @param {string} step
 * @returns {Place}
 */
function within({ entry, path, mistakes }, step) {
  return { entry, path: [...path, step], mistakes: mistakes.filter((mistake) => mistake.path[0] === step).map(({ path: rest, cause }) => ({ path: rest.slice(1), cause })) };
}

/** @param {Place['mistakes']} mistakes */
function errors(mistakes) {
  return h('div', {}, mistakes.map(({ path, cause }) => h('p.mistake', { role: 'alert' }, path.length > 0 ? `${path.join('.')}: ${cause}` : sentence(cause))));
}

/**
 * @param {Value} value
 * @returns {string}
 */
function summary(value) {
  if (value === null || typeof value === 'string') return value ?? '';
  return Object.entries(value).map(([key, part]) => (Array.isArray(value) ? summary(part) : `${key} ${summary(part)}`)).join(', ');
}

/**
 * @param {string} key
 * @param {Schema} schema
 * @param {Value | undefined} value
 * @param {Place} place
 * @param {(value: Value) => unknown} change
 * @param {[Child, Child?]} extras a button, and a note
 * @param {string} [classes]
 * @returns {import('../dom.js').View}
 */
function row(key, schema, value, place, change, [action, remark], classes = '') {
  const { list, map, object, isHex, isFormula } = waysOf(schema);
  const isLong = isFormula && typeof value === 'string' && value.length > shortText;
  const isWide = value !== undefined && value !== null && !isHex && Boolean(isLong || list || map || (object && typeof value === 'object'));
  return h('div.property', { key, class: `${classes} ${isWide ? 'wide' : ''}` },
    h('span.key', { title: schema.description }, schema.description ? plain(key) : key), h('div.value', {}, control(schema, value, place, change), remark), h('span.action', {}, action));
}

/**
 * @param {Schema} schema
 * @param {Value | undefined} value
 * @param {Place} place
 * @param {(value: Value) => unknown} change
 * @returns {Child}
 */
function control(schema, value, place, change) {
  const ways = waysOf(schema);
  const label = place.path.join(' ');
  if (value === null) return [h('span.note', {}, 'none'), errors(place.mistakes)];
  if (value === undefined && (ways.list || ways.map || !ways.scalar)) {
    return [button('Add', () => change(blankOf(schema)), { class: 'link', 'aria-label': `Add ${label}` }), errors(place.mistakes)];
  }
  if (ways.isHex && Array.isArray(value)) {
    const axes = ['q', 'r'].map((axis, index) => input(`${label} ${axis}`, String(value[index] ?? ''), (typed) => change(value.with(index, typed))));
    return [h('div.pair', {}, axes), errors(place.mistakes.map(({ cause }) => ({ path: [], cause })))];
  }
  if (ways.list) return listControl(ways.list, value ?? [], place, change);
  if (typeof value === 'object') return fieldsControl(ways, /** @type {Fields} */ (value), place, change);
  return scalarControl(schema, value ?? '', place, change);
}

/**
 * @param {Schema} schema
 * @param {string} value
 * @param {Place} place
 * @param {(value: Value) => unknown} change
 */
function scalarControl(schema, value, { entry, path, mistakes }, change) {
  const { options, isFormula, object } = waysOf(schema);
  const label = path.join(' ');
  const key = path.findLast((step) => !/^\d+$/.test(step)) ?? '';
  const list = key === 'extends' ? entry[0] : suggestions[key];
  const props = {
    type: 'text', title: schema.description, list: list && `ids-${list}`, 'aria-invalid': mistakes.length > 0 || undefined,
    onfocus: entry.includes('') ? undefined : offersNumber([...entry, ...path].join('.'), value),
  };
  return [
    options ? choice(label, named([...new Set([...options, value])]), value, change) : (isFormula ? formulaInput : input)(label, value, (typed) => change(typed.trim()), props),
    object && value === '' && button('or as fields', () => change(Object.fromEntries(Object.keys(object.properties).slice(-1).map((name) => [name, '']))), { class: 'link' }),
    errors(mistakes),
  ];
}

/**
 * @param {Schema} list
 * @param {Value} value the items, or one without its brackets
 * @param {Place} place
 * @param {(value: Value) => unknown} change
 */
function listControl(list, value, place, change) {
  const items = Array.isArray(value) ? value : [value];
  const { object, scalar } = waysOf(list.items);
  const [bare] = object && scalar ? requiredFields(object) : []; // An item that has only this field is written as its value.
  const label = place.path.join(' ');
  // The loader's paths leave out the index of an item that has no brackets.
  const placeOf = (/** @type {number} */ index) => (Array.isArray(value) ? within(place, String(index)) : { ...place, path: [...place.path, '0'] });
  return [
    h('ol.items', {}, items.map((item, index) => {
      const set = (/** @type {Value} */ changed) => {
        const fields = /** @type {Fields} */ (changed);
        const short = bare && Object.keys(fields).length === 1 && fields[bare] ? fields[bare] : changed;
        return change(Array.isArray(value) ? items.with(index, short) : short);
      };
      return h('li', { class: object ? 'boxed' : '' },
        h('div.value', {}, control(list.items, bare && typeof item === 'string' ? { [bare]: item } : item, placeOf(index), set)),
        h('span.action', {},
          iconButton('close', `Remove ${label} ${index}`, () => change(items.toSpliced(index, 1))),
          object && index > 0 && iconButton('up', `Move ${label} ${index} up`, () => change(items.toSpliced(index - 1, 2, item, items[index - 1])))));
    })),
    items.length < (list.maxItems ?? Infinity) && button(`Add to ${plain(place.path.at(-1) ?? '')}`, () => change([...items, blankOf(list.items, true)]), { class: 'link', 'aria-label': `Add to ${label}` }),
    Array.isArray(value) && errors(place.mistakes.filter(({ path }) => !(path[0] in items))),
  ];
}

/**
 * @param {import('../schema.js').Ways} ways
 * @param {Fields} written
 * @param {Place} place
 * @param {(value: Value) => unknown} change
 */
function fieldsControl({ object, map }, written, place, change) {
  const spelling = new Map(Object.keys(written).map((key) => [object ? keywordOf(object, key) : key, key]));
  const values = Object.fromEntries([...spelling].map(([keyword, key]) => [keyword, written[key]]));
  const usable = object ? usableFields(object, values) : new Map();
  const keys = [...new Set([...spelling.keys(), ...place.mistakes.map(({ path }) => path[0]).filter((key) => usable.has(key))])];
  const set = (/** @type {string} */ key) => (/** @type {Value} */ value) => change({ ...written, [spelling.get(key) ?? key]: value });
  const remove = (/** @type {string} */ key) => change(Object.fromEntries(Object.entries(written).filter(([name]) => name !== spelling.get(key))));
  const label = place.path.join(' ');
  return [
    h('div', {}, keys.map((key) => row(key, usable.get(key) ?? object?.properties[key] ?? map?.additionalProperties ?? {}, values[key], within(place, key), set(key),
      [iconButton('minus', `Remove ${label} ${key}`, () => remove(key))]))),
    object
      ? adder([...usable.keys()].filter((key) => !keys.includes(key)), usable, (key) => set(key)(blankOf(usable.get(key))), label)
      : keyAdder(place.path.at(-1) ?? '', (key) => set(key)(blankOf(map?.additionalProperties)), label),
    errors(place.mistakes.filter(({ path }) => !keys.includes(path[0]))),
  ];
}

/**
 * @param {string[]} keys
 * @param {Map<string, Schema>} schemas
 * @param {(key: string) => unknown} add
 * @param {string} [label] of what they are added to
 */
function adder(keys, schemas, add, label) {
  const options = keys.map((value) => ({ value, label: `${plain(value)} — ${schemas.get(value)?.description?.split(/(?<=\.) /)[0].slice(0, 70) ?? ''}` }));
  return keys.length > 0 && h('div.adder', {}, choice(`Add a field${label ? ` to ${label}` : ''}`, [{ value: '', label: 'Add a field…' }, ...options], '', add));
}

/**
 * @param {string} owner the key of the map
 * @param {(key: string) => unknown} add
 * @param {string} [label]
 */
function keyAdder(owner, add, label = owner) {
  const props = { type: 'text', placeholder: 'Add a name…', list: `ids-${suggestions[owner]}` };
  return h('div.adder', {}, input(`Add a name to ${label}`, '', (key) => key.trim() && add(key.trim()), props));
}

/** Returns the lists that fields suggest from. */
export function suggestionLists() {
  const { ids = {}, squads = [], tags = [] } = state.document?.catalogue ?? {};
  const lists = { ...ids, squads, tags, factions: state.frame?.factions.map(({ name }) => name) ?? [] };
  return h('div', {}, Object.entries(lists).map(([name, values]) => h('datalist', { id: `ids-${name}` }, values.slice(0, 200).map((value) => h('option', {}, value)))));
}
