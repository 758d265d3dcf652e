// Opens scenarios, and keeps the tab's work through a reload of the page or a restart of the server.

import { camera } from './board/camera.js';
import { forget } from './frames.js';
import { attempt, connect } from './socket.js';
import { state, toast, update } from './state.js';

/** @import { Document, Origin, Outlook, Welcome, Work } from './protocol.js' */

/** @typedef {{origin: Origin, work: Work, tick: number, selected: number}} Saved */

/** The uploaded file, in base64. It is too large to store, so it lasts as long as the page. */
let upload = '';

/** What the page will show once the scenario that it asked for is open. */
let arrival = /** @type {{tick: number, selected: number} | null} */ (null);

export function start() {
  connect({
    welcome: greet,
    document: receiveDocument,
    outlook: receiveOutlook,
    sweep: (progress) => update({ sweep: { ...state.sweep, ...progress } }),
  });
  addEventListener('pagehide', save);
}

/** @param {Welcome} welcome */
async function greet(welcome) {
  const saved = snapshot() ?? JSON.parse(sessionStorage.getItem('work') ?? 'null');
  const sameFile = sessionStorage.getItem('file') === welcome.file;
  sessionStorage.setItem('file', welcome.file);
  forget();
  if (saved && sameFile && (saved.origin.kind !== 'upload' || upload)) await request(saved, upload);
  else if (welcome.file) await request({ origin: { kind: 'file', name: welcome.file }, work: {}, tick: 0, selected: 0 }, '');
  else update({ document: null });
  update({ welcome, connected: true });
}

/** @returns {Saved | null} */
function snapshot() {
  const open = state.document;
  return open && { origin: open.origin, work: open.work, tick: state.tick, selected: state.selected };
}

function save() {
  try {
    sessionStorage.setItem('work', JSON.stringify(snapshot()));
  } catch {
    toast("The browser has no room to keep this work through a reload. Download it if it matters.");
  }
}

/**
 * @param {Saved} saved
 * @param {string} data
 */
async function request({ origin, work, tick, selected }, data) {
  arrival = { tick, selected };
  if ((await attempt('open', { origin, work, data })) !== undefined) upload = data;
  arrival = null;
}

/**
 * @param {Origin} origin
 * @param {string} [data]
 */
export async function open(origin, data = '') {
  const { edits = [], orders = [] } = state.document?.work ?? {};
  if (edits.length + orders.length > 0 && !confirm(`Open ${origin.name}, and lose the changes made here?`)) return;
  await request({ origin, work: {}, tick: 0, selected: 0 }, data);
}

/** @param {File | undefined} file */
export function openFile(file) {
  const limit = state.welcome?.max_upload ?? 0;
  if (!file) return;
  if (file.size > limit) {
    toast(`${file.name} is over ${limit / 2 ** 20} MiB. Give it to sandbox serve instead.`);
    return;
  }
  const reader = new FileReader();
  reader.onload = () => open({ kind: 'upload', name: file.name }, String(reader.result).split(',').at(-1));
  reader.onerror = () => toast(`${file.name} can't be read.`);
  reader.readAsDataURL(file);
}

export function chooseFile() {
  const input = document.createElement('input');
  input.type = 'file';
  input.onchange = () => openFile(input.files?.[0]);
  input.click();
}

/** @param {Document} opened */
function receiveDocument(opened) {
  if (arrival) {
    // After a lost connection, the view stays as it was.
    if (state.connected || !state.document) camera.placed = false;
    Object.assign(state, {
      frame: null, outlook: null, playing: false, horizon: 0, dismissed: 0, opponent: 0, logOf: null, openSlot: -1, card: null,
      panel: state.connected ? 'why' : state.panel, picking: null, shared: false, newcomer: { faction: '', archetype: '' }, sweep: { ...state.sweep, report: '', error: '' },
      tick: Math.max(arrival.tick, opened.first), selected: arrival.selected,
    });
  }
  document.title = `${opened.origin.name} · Fray workbench`;
  update({ document: opened });
  save();
  if (opened.notice) toast(opened.notice.trim());
}

/** @param {Outlook} outlook */
function receiveOutlook(outlook) {
  if (outlook.revision !== state.document?.revision) return;
  update({ outlook, horizon: outlook.after ? Math.max(outlook.after.ticks, state.frame?.ended ? 0 : state.frame?.tick ?? 0) : state.horizon });
}
