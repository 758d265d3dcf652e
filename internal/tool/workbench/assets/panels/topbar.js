// The bar along the top: what is open, and what can be done with it as a whole.

import { h } from '../dom.js';
import { locked, setValue, travel } from '../edits.js';
import { save } from '../files.js';
import { chooseFile, reopen } from '../session.js';
import { state, update } from '../state.js';
import { count } from '../words.js';
import { button, choice, field, iconButton, input } from './controls.js';
import { openStudy } from './questions.js';

/** @import { Document, Origin, Welcome } from '../protocol.js' */
/** @import { Dialog } from '../state.js' */

export function topbar() {
  const { document: opened, welcome } = state;
  return [
    h('h1', {}, h('img', { src: 'icon.svg', alt: '', width: 20, height: 20 }), 'Fray', h('span', {}, 'workbench')),
    opened && welcome && [scenarios(opened, welcome), button('Open…', chooseFile, { title: 'Open a scenario, a replay or a Tiled map' })],
    status(opened),
    h('span.gap'),
    opened && tools(opened),
  ];
}

/**
 * @param {Document} opened
 * @param {Welcome} welcome
 */
function scenarios({ origin }, { file, path, stock }) {
  /** @type {Origin[]} */
  const origins = stock.map(({ name }) => ({ kind: 'stock', name }));
  if (file) origins.unshift({ kind: 'file', name: file, path });
  for (const name of state.uploads) origins.unshift({ kind: 'upload', name });
  const options = origins.map(({ kind, name }, index) => ({ value: String(index), label: file && kind !== 'file' ? `${kind === 'stock' ? kind : 'opened'}: ${name}` : name }));
  const present = origins.findIndex(({ kind, name }) => kind === origin.kind && name === origin.name);
  return choice('Scenario', options, String(present), (index) => {
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    return reopen(origins[Number(index)]).then(() => update());
  });
}

/** @param {Document | null} opened */
function status(opened) {
  if (!state.connected) return h('span.status.bad', {}, state.welcome ? 'The server has stopped. Reconnecting…' : 'Connecting…');
  if (opened?.problems.length) return h('span.status.bad', {}, 'The file has errors');
  if (opened?.clash) return h('span.status.bad', {}, 'Conflict');
  if (opened?.replay) return h('span.status', {}, 'Replay');
  return opened?.watched && h('span.status.good', { title: 'Saving the file, or one that it includes, replays the battle' }, 'Reloads on save');
}

/** @param {Document} opened */
function tools({ work, seed, can_undo: canUndo, can_redo: canRedo, warnings, diff, saves }) {
  const show = (/** @type {Dialog} */ dialog) => () => update({ dialog, playing: false });
  const done = [diff && (work.edits ? count(work.edits.length, 'unsaved edit') : 'unsaved'), work.orders && count(work.orders.length, 'command')];
  const summary = [...done, warnings.length > 0 && count(warnings.length, 'warning')].filter(Boolean).join(', ');
  const { running, done: played, total } = state.progress;
  return [
    summary && button(summary, show('work'), { class: 'quiet marked', title: 'See what has been changed here' }),
    iconButton('undo', 'Undo', () => travel('undo'), { keys: 'Ctrl+Z', repeats: true, refusal: canUndo ? '' : 'There is nothing to undo.' }),
    iconButton('redo', 'Redo', () => travel('redo'), { keys: 'Ctrl+Shift+Z', repeats: true, refusal: canRedo ? '' : 'There is nothing to redo.' }),
    field('Seed', input('Seed', seed, (value) => setValue('seed', value), {
      type: Number.isSafeInteger(Number(seed)) ? 'number' : 'text', min: 0, disabled: Boolean(locked()), title: locked() || undefined,
    })),
    button(running ? `Running ${Math.floor((100 * played) / (total || 1))}%` : 'Sweep', () => openStudy(running || 'sweep'), { refusal: locked(), title: 'Play many seeds: sweep, optimise or tune' }),
    button('Download', show('download'), { title: 'Download the scenario or a replay' }),
    button('Save', save, { class: diff ? 'primary' : '', refusal: locked(), title: saves ? 'Write the file (Ctrl+S)' : 'Save as a download (Ctrl+S)' }),
    iconButton('help', 'Help', show('help'), { keys: '?' }),
  ];
}
