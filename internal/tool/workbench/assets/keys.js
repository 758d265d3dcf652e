// Keyboard shortcuts. The help lists this same table.

import { fit, pan, zoom } from './board/camera.js';
import { element } from './dom.js';
import { removeSelected, startAdding, travel } from './edits.js';
import { save } from './files.js';
import { cycle, select, toggleFollowing } from './selection.js';
import { state, update } from './state.js';
import { changeSpeed, seek, seekEnd, step, togglePlay } from './time.js';

/** @import { Panel } from './state.js' */

/** @type {Panel[]} */
export const panels = ['why', 'edit', 'skills', 'play', 'level', 'rules'];

const panPixels = 80;

/** @type {{group: string, label: string, does: string, keys: Record<string, () => unknown>}[]} */
export const shortcuts = [
  { group: 'Time', label: 'Space', does: 'Play or pause', keys: { ' ': togglePlay } },
  { group: 'Time', label: '← →', does: 'Step back or on', keys: { arrowleft: () => step(-1), arrowright: () => step(1) } },
  { group: 'Time', label: 'Shift+← Shift+→', does: 'Ten ticks', keys: { 'shift+arrowleft': () => step(-10), 'shift+arrowright': () => step(10) } },
  { group: 'Time', label: 'Home End', does: 'The start or the end', keys: { home: () => seek(0), end: seekEnd } },
  { group: 'Time', label: '[ ]', does: 'Slower or faster', keys: { '[': () => changeSpeed(-1), ']': () => changeSpeed(1) } },
  { group: 'Board', label: '+ −', does: 'Zoom', keys: { '+': () => zoom(1.4), '=': () => zoom(1.4), '-': () => zoom(1 / 1.4) } },
  {
    group: 'Board', label: 'W A S D', does: 'Pan',
    keys: { w: () => pan(0, panPixels), a: () => pan(panPixels, 0), s: () => pan(0, -panPixels), d: () => pan(-panPixels, 0) },
  },
  { group: 'Board', label: 'F', does: 'Fit the battle in view', keys: { f: () => fit() } },
  { group: 'Board', label: 'G', does: 'Follow the selected character', keys: { g: toggleFollowing } },
  { group: 'Board', label: 'N P', does: 'Next or previous character', keys: { n: () => cycle(1), p: () => cycle(-1) } },
  { group: 'Board', label: '/', does: 'Find a character', keys: { '/': () => element('search').focus() } },
  { group: 'Board', label: 'Esc', does: 'Cancel, or select nobody', keys: { escape: cancel } },
  {
    group: 'Change', label: '1–6', does: 'Why, Edit, Skills, Play, Level, Rules',
    keys: Object.fromEntries(panels.map((panel, index) => [index + 1, () => update({ panel })])),
  },
  { group: 'Change', label: 'C', does: 'Add a character', keys: { c: () => startAdding() } },
  { group: 'Change', label: 'Delete', does: 'Remove the selected one', keys: { delete: () => removeSelected() } },
  { group: 'Change', label: 'Ctrl+Z', does: 'Undo', keys: { 'control+z': () => travel('undo') } },
  { group: 'Change', label: 'Ctrl+Shift+Z', does: 'Redo', keys: { 'control+shift+z': () => travel('redo'), 'control+y': () => travel('redo') } },
  { group: 'Change', label: 'Ctrl+S', does: 'Save', keys: { 'control+s': save } },
  { group: 'Change', label: '?', does: 'This help', keys: { '?': () => update({ dialog: 'help' }) } },
];

function cancel() {
  if (state.picking) update({ picking: null });
  else if (state.card) update({ card: null });
  else select(0);
}

/** @param {KeyboardEvent} event */
function chordOf(event) {
  const control = event.ctrlKey || event.metaKey;
  // Shift is already part of a sign such as "?".
  const shift = event.shiftKey && (control || event.key.length > 1);
  return `${control ? 'control+' : ''}${shift ? 'shift+' : ''}${event.key.toLowerCase()}`;
}

/** Whether the focus got where it is by Tab. A control that was only clicked leaves the shortcuts alone. */
let tabbed = true;

/**
 * Reports whether the focused control has its own use for a key.
 * @param {EventTarget | null} target
 * @param {string} chord
 */
function claims(target, chord) {
  if (!(target instanceof HTMLElement) || chord === 'control+s') return false;
  if (target.matches('input[type=text], input[type=search], textarea')) return true;
  if (chord.startsWith('control+')) return false;
  // In any control of a form, Delete is surely not meant for the whole character.
  if (chord === 'delete') return Boolean(target.closest('select, input, [role=tabpanel]'));
  if (target.matches('input[type=number]')) return chord !== ' ';
  return tabbed && (target.matches('select') || (chord === ' ' && target.matches('button, input[type=checkbox]')));
}

let wantedFocus = '';

/**
 * Gives a control the focus once the page has been drawn again.
 * @param {string} selector
 */
export function focusNext(selector) {
  wantedFocus = selector;
}

export function moveFocus() {
  if (wantedFocus) /** @type {HTMLElement | null} */ (document.querySelector(wantedFocus))?.focus();
  wantedFocus = '';
}

export function listenToKeys() {
  addEventListener('pointerdown', () => (tabbed = false));
  addEventListener('keydown', (event) => {
    const chord = chordOf(event);
    tabbed ||= event.key === 'Tab';
    if (event.repeat && (chord === 'delete' || chord === 'enter') && !(event.target instanceof HTMLElement && event.target.matches('input, textarea'))) event.preventDefault();
    if (!state.document || (state.dialog && chord !== 'control+s') || event.altKey || event.defaultPrevented) return;
    if (claims(event.target, chord)) {
      if (chord === 'escape' && event.target instanceof HTMLElement) event.target.blur();
      return;
    }
    const action = shortcuts.find(({ keys }) => Object.hasOwn(keys, chord))?.keys[chord];
    if (!action) return;
    event.preventDefault();
    if (chord === ' ' && event.target instanceof HTMLElement) event.target.blur();
    action();
  });
}
