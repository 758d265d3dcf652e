// The small parts that panels are built from.

import { h } from '../dom.js';
import { lookOf, styleOf } from '../palette.js';
import { selectAndReveal } from '../selection.js';
import { toast } from '../state.js';
import { plain, sentence } from '../words.js';

/** @import { Child } from '../dom.js' */
/** @import { Member, Option } from '../protocol.js' */

/** Paths on a 16 by 16 grid. */
const icons = {
  play: 'M5 3v10l8-5z', pause: 'M5.5 3v10M10.5 3v10', back: 'M10 3.5 5.5 8l4.5 4.5', on: 'M6 3.5 10.5 8 6 12.5',
  start: 'M4 3.5v9M12 3.5 7.5 8l4.5 4.5', end: 'M12 3.5v9M4 3.5 8.5 8 4 12.5',
  undo: 'M6 3 3 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7', redo: 'm10 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9',
  up: 'M8 13V3M4 7l4-4 4 4', down: 'M8 3v10M4 9l4 4 4-4', copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  close: 'm4 4 8 8M12 4l-8 8', plus: 'M8 3v10M3 8h10', minus: 'M3 8h10', fit: 'M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10',
  selected: 'm3 8.5 3.5 3.5L13 4.5', rejected: 'm5 5 6 6M11 5l-6 6', skipped: 'M5 8h6',
  follow: 'M8 1.5v3M8 11.5v3M1.5 8h3M11.5 8h3M8 4.5a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7', edit: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3z',
  help: 'M5.5 6a2.5 2.5 0 1 1 3.7 2.2C8.4 8.6 8 9 8 10M8 12.9v.1',
};

/** @param {keyof typeof icons} name */
export function icon(name) {
  return h('svg.icon', { viewBox: '0 0 16 16', 'aria-hidden': true, class: name }, h('path', { d: icons[name] }));
}

/**
 * A button that is refused stays in reach of the keyboard, and says why when it is pressed. Unless it
 * repeats, it ignores the second click of a double one, which often lands on whatever has taken its place.
 * @param {Child} content
 * @param {() => unknown} press
 * @param {{refusal?: string, title?: string, repeats?: boolean} & Record<string, any>} [options] and other attributes
 */
export function button(content, press, { refusal = '', title, repeats, ...props } = {}) {
  const onclick = (/** @type {MouseEvent} */ { detail }) => {
    if (refusal) toast(sentence(refusal));
    else if (repeats || detail < 2) press();
  };
  return h('button', { type: 'button', onclick, title: sentence(refusal) || title, 'aria-disabled': refusal ? true : undefined, ...props }, content);
}

/**
 * @param {keyof typeof icons} name
 * @param {string} label
 * @param {() => unknown} press
 * @param {{refusal?: string, keys?: string, class?: string, repeats?: boolean, pressed?: boolean}} [options]
 */
export function iconButton(name, label, press, { refusal, keys, repeats, pressed, class: classes = 'quiet' } = {}) {
  return button(icon(name), press, { refusal, repeats, 'aria-pressed': pressed, 'aria-label': label, title: keys ? `${label} (${keys})` : label, class: `square ${classes}` });
}

/**
 * @param {string} label
 * @param {(Option & {label?: string})[]} options a refused one is disabled, with its reason
 * @param {string} value
 * @param {(value: string) => unknown} change
 */
export function choice(label, options, value, change) {
  const onchange = (/** @type {{target: HTMLSelectElement}} */ { target }) => change(target.value);
  return h('select', { 'aria-label': label, value, onchange }, options.map((option) => {
    const text = option.label ?? plain(option.value);
    const refused = option.refusal && option.value !== value;
    return h('option', { value: option.value, disabled: Boolean(refused) }, refused ? `${text} — ${option.refusal}` : text);
  }));
}

/**
 * Makes options of names from content, which are shown as they are written.
 * @param {string[]} names
 */
export function named(names) {
  return names.map((value) => ({ value, label: value }));
}

/**
 * @param {string} label
 * @param {string | number} value
 * @param {(value: string) => unknown} change called on Enter, on leaving the field, and on each step of a number
 * @param {Record<string, any>} [props]
 */
export function input(label, value, change, props = {}) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.value === '' && target.type === 'number') target.value = String(value);
    else change(target.value);
  };
  return h('input', { type: 'number', 'aria-label': label, value: String(value), onchange, autocomplete: 'off', spellcheck: 'false', ...props });
}

/** Text of more letters than this doesn't fit beside its label. */
export const shortText = 22;

/**
 * A field for a formula. A long one wraps, and Enter still ends it.
 * @param {string} label
 * @param {string} value
 * @param {(value: string) => unknown} change
 * @param {Record<string, any>} [props]
 */
export function formulaInput(label, value, change, props = {}) {
  const line = input(label, value, change, { type: 'text', ...props, class: 'formula' });
  const onkeydown = (/** @type {KeyboardEvent & {target: HTMLElement}} */ event) => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    event.target.blur();
  };
  return value.length > shortText ? h('textarea', { ...line.props, type: undefined, rows: Math.ceil(value.length / 32), onkeydown }) : line;
}

/**
 * @param {string} label
 * @param {boolean} checked
 * @param {(checked: boolean) => unknown} change
 */
export function checkbox(label, checked, change) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => change(target.checked);
  return h('input', { type: 'checkbox', 'aria-label': label, title: label, checked, onchange });
}

/**
 * @param {string} label
 * @param {...Child} control
 */
export function field(label, ...control) {
  return h('label.field', {}, h('span', {}, label), ...control);
}

/**
 * @param {string} title
 * @param {...Child} extras
 */
export function heading(title, ...extras) {
  return h('div.heading', {}, h('h2', {}, title), ...extras);
}

/** @param {string} faction */
export function glyph(faction) {
  const { colour, outline } = lookOf(faction);
  return h('svg.glyph', { viewBox: '-11 -11 22 22', 'aria-hidden': true }, h('path', { d: outline, fill: colour }));
}

/**
 * A character's name, which selects it.
 * @param {Member} member
 */
export function who({ id, label, faction }) {
  if (!label) return null;
  const content = [glyph(faction), h('bdi', {}, label)];
  return id ? button(content, () => selectAndReveal(id), { class: 'who', title: `Select ${label}` }) : h('span.who', {}, content);
}

/**
 * An event in words. Its text goes on from the name, with a space unless it begins with 's.
 * @param {import('../protocol.js').Line} line
 * @param {Record<string, any>} [props] of the text
 */
export function told({ who: member, text }, props = {}) {
  return [who(member), text.startsWith("'") ? '' : ' ', h('span', props, text)];
}

/**
 * A skill's name, with the colour of its action.
 * @param {string} skill
 * @param {string} action
 */
export function skillName(skill, action) {
  return h('span.skill', { style: `--action: ${styleOf(action).colour}`, title: action }, skill);
}

/**
 * @param {number} share
 * @param {string} [classes]
 */
export function meter(share, classes) {
  return h('span.meter', { class: classes, 'aria-hidden': true }, h('span', { style: `width: ${Math.min(share || 0, 1) * 100}%` }));
}

/** @param {...Child} text */
export function note(...text) {
  return h('p.note', {}, ...text);
}
