// Starts the page, and draws each part of it whenever the state changes.

import { drawBoard, watchBoard } from './board/board.js';
import { element, h, patch, revertFocused } from './dom.js';
import { refresh, settled } from './frames.js';
import { listenToKeys, moveFocus } from './keys.js';
import { changePanel } from './panels/change.js';
import { showDialog } from './panels/dialogs.js';
import { forcesPanel } from './panels/forces.js';
import { inspector } from './panels/inspector.js';
import { logPanel } from './panels/log.js';
import { notices, prompt } from './panels/notices.js';
import { overlay } from './panels/overlay.js';
import { timelines } from './panels/timelines.js';
import { topbar } from './panels/topbar.js';
import { transport } from './panels/transport.js';
import { welcomePage } from './panels/welcome.js';
import { releaseSent } from './pending.js';
import { openFiles, start } from './session.js';
import { state, subscribe, update } from './state.js';

let scheduled = false;

function render() {
  scheduled = false;
  const { document: open, frame, welcome } = state;
  if (settled()) releaseSent();
  element('welcome').hidden = Boolean(open) || !welcome;
  element('bench').hidden = !open;
  patch(element('topbar'), topbar());
  if (welcome && !open) patch(element('welcome'), welcomePage(welcome));
  if (open && frame) {
    patch(element('side'), forcesPanel(frame), changePanel(), logPanel(frame));
    patch(element('notices'), notices(open, frame));
    patch(element('overlay'), overlay(frame));
    patch(element('prompt'), prompt(open, frame));
    patch(element('timelines'), timelines(open, frame));
    patch(element('inspector'), inspector(open, frame));
    patch(element('transport'), transport(open, frame));
  }
  showDialog();
  showToast();
  drawBoard();
  if (settled()) {
    revertFocused();
    moveFocus();
  }
  document.body.classList.toggle('working', state.busy > 0 || state.seeking !== null);
  document.body.setAttribute('aria-busy', String(!state.connected || !settled() || Boolean(open && !frame)));
}

/** Showing it anew puts it above an open dialog. */
function showToast() {
  const toast = element('toast');
  if (toast.textContent === state.toast) return;
  patch(toast, state.toast && h('p', { onclick: () => update({ toast: '' }) }, state.toast));
  toast.togglePopover(false);
  toast.togglePopover(true);
}

subscribe(() => {
  refresh();
  if (scheduled) return;
  scheduled = true;
  document.body.setAttribute('aria-busy', 'true');
  requestAnimationFrame(render);
});

addEventListener('dragover', (event) => {
  if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
});
addEventListener('drop', (event) => {
  event.preventDefault();
  openFiles([...(event.dataTransfer?.files ?? [])]);
});

watchBoard();
listenToKeys();
start();
