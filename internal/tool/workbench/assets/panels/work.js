// What is unsaved, and any conflict between that and the file.

import { h } from '../dom.js';
import { travel } from '../edits.js';
import { save } from '../files.js';
import { attempt } from '../socket.js';
import { state, update } from '../state.js';
import { count, number } from '../words.js';
import { button, heading, note } from './controls.js';

/** @import { Conflict, Document } from '../protocol.js' */

const mostLines = 1000;

/** @param {Document} open */
export function workDialog({ work: { edits = [], orders = [] }, diff, warnings, saves }) {
  const discard = () => travel('discard').then(() => update({ dialog: '' }));
  const lines = diff.trimEnd().split('\n').filter((line) => !line.startsWith('--- '));
  const kinds = /** @type {Record<string, string>} */ ({ '+': 'added', '-': 'removed', '@': 'note' });
  return [
    (diff || orders.length > 0) && h('div', {},
      heading('Unsaved', button('Discard all', discard, { title: 'Undo brings them back' }), diff && button(saves ? 'Save' : 'Save as a download', save, { class: 'primary' })),
      h('ol.edits', {}, edits.map(({ label }) => h('li', {}, label))),
      diff && h('pre.diff', { 'aria-label': 'Unsaved diff' }, lines.slice(0, mostLines).map((line) =>
        (line.startsWith('+++ ') ? h('strong', {}, line.slice(4)) : h('span', { class: kinds[line[0]] }, line)))),
      lines.length > mostLines && note(`and ${number(lines.length - mostLines)} more lines`),
      orders.length > 0 && note(`You have played by hand from tick ${orders[0].tick} to tick ${orders[orders.length - 1].tick}. Only a replay can hold that.`)),
    warnings.length > 0 && h('div', {}, heading('Warnings'), h('pre', {}, warnings.join('\n'))),
    !diff && orders.length + warnings.length === 0 && note('Nothing is unsaved.'),
  ];
}

/** @param {Document} open */
export function conflictDialog({ clash }) {
  if (!clash) return null;
  const { conflicts, problems } = clash;
  const choices = conflicts.map((conflict) => ({ ...conflict, text: state.choices[JSON.stringify(conflict)] }));
  const open = choices.filter(({ text }) => text === undefined).length;
  const settle = (/** @type {object} */ params) => async () => (await attempt('settle', params)) !== undefined && update({ dialog: '', choices: {} });
  return [
    note(conflicts.length > 0
      ? 'The file and this page have changed the same lines. Choose a side for each, and mend the result if you need to. All other changes are merged.'
      : "The file's changes and yours don't load together. Mend either side, here or in your editor, or take one whole."),
    problems.length > 0 && h('pre.error', {}, problems.join('\n')),
    h('div', {}, conflicts.map(conflictRow)),
    h('div.actions', {},
      conflicts.length > 0 && button('Merge', settle({ choices }), { class: 'primary', refusal: open ? `Choose a side for ${count(open, 'more conflict')}.` : '' }),
      button("Take the file, and drop the page's edits", settle({ whole: 'theirs' }), { title: 'Undo brings them back' }),
      button("Keep the page's text, without the file's changes", settle({ whole: 'mine' }), { title: 'The file stays as it is until you save' })),
  ];
}

/** @param {Conflict} conflict */
function conflictRow(conflict) {
  const key = JSON.stringify(conflict);
  const chosen = state.choices[key];
  const choose = (/** @type {string} */ text) => update({ choices: { ...state.choices, [key]: text } });
  /** @type {(label: string, text: string) => import('../dom.js').View} */
  const side = (label, text) => h('div', {}, button(label, () => choose(text), { 'aria-pressed': chosen === text }), h('pre', {}, text || '(removed)'));
  const onchange = (/** @type {{target: HTMLTextAreaElement}} */ { target }) => choose(target.value.replace(/([^\n])$/, '$1\n'));
  return h('section.conflict', { 'aria-label': `Conflict at line ${conflict.line}` },
    h('h3', {}, `${conflict.file}, line ${conflict.line}`),
    h('div.sides', {}, side("Use the page's", conflict.mine), side("Use the file's", conflict.theirs)),
    chosen !== undefined && h('textarea', { 'aria-label': 'Result', value: chosen, rows: Math.min(chosen.split('\n').length, 8), spellcheck: 'false', onchange }));
}
