// The one modal dialog, and the help that it can show.

import { element, h, patch } from '../dom.js';
import { shortcuts } from '../keys.js';
import { state, update } from '../state.js';
import { accountsDialog } from './account.js';
import { heading, iconButton } from './controls.js';
import { downloadDialog } from './download.js';
import { studyDialog } from './study.js';
import { thingsToTry } from './welcome.js';
import { conflictDialog, workDialog } from './work.js';

/** @import { Child } from '../dom.js' */
/** @import { Document } from '../protocol.js' */

const dialog = /** @type {HTMLDialogElement} */ (element('dialog'));
const close = () => update({ dialog: '' });

dialog.oncancel = close;
dialog.onclose = () => { if (!dialog.open) close(); };
dialog.addEventListener('mousedown', ({ target, detail }) => { if (target === dialog && detail < 2) close(); });

/** @type {Record<string, {title: string, body: (open: Document) => Child}>} */
const dialogs = {
  account: { title: 'Chance and damage', body: accountsDialog },
  conflict: { title: 'Settle the conflict', body: conflictDialog },
  download: { title: 'Download', body: downloadDialog },
  help: { title: 'Help', body: help },
  sweep: { title: 'Balance', body: studyDialog },
  work: { title: 'Changes and warnings', body: workDialog },
};

export function showDialog() {
  const { document: open, dialog: name } = state;
  if (!open || !name) {
    dialog.close();
    return;
  }
  dialog.dataset.name = name;
  patch(dialog, h('div', { key: name },
    h('header', {}, h('h2', { id: 'dialog-title' }, dialogs[name].title), iconButton('close', 'Close', close, { keys: 'Esc' })),
    h('div.body', {}, dialogs[name].body(open))));
  if (!dialog.open) dialog.showModal();
}

function help() {
  const groups = [...new Set(shortcuts.map(({ group }) => group))];
  return [
    thingsToTry(),
    h('div.shortcuts', {}, groups.map((name) => h('div', {},
      heading(name),
      shortcuts.filter(({ group }) => group === name).map(({ label, does }) =>
        h('div.line', {}, h('span', {}, does), h('span', {}, label.split(' ').map((key) => h('kbd', {}, key)))))))),
  ];
}
