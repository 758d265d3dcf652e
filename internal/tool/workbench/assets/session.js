// Opens scenarios, and keeps the tab's work on each through a reload of the page or a restart of the server.

import { camera } from './board/camera.js';
import { base64Of, chooseFiles, saveFile } from './files.js';
import { forget } from './frames.js';
import { forgetClosedTabs, keep, keyOf, recall } from './kept.js';
import { attempt, connect } from './socket.js';
import { state, toast, update, whileBusy } from './state.js';

/** @import { Document, Origin, Outlook, Welcome, Work } from './protocol.js' */

/** @typedef {{tick: number, selected: number}} Place */

/** What the page will show once the scenario that it asked for is open. */
let arrival = /** @type {Place | null} */ (null);

export function start() {
  state.uploads = JSON.parse(sessionStorage.getItem('uploads') ?? '[]');
  connect({
    welcome: (welcome) => whileBusy(greet(welcome)),
    document: receiveDocument,
    outlook: receiveOutlook,
    sweep: (progress) => update({ progress: { ...state.progress, ...progress } }),
  });
  addEventListener('pagehide', keepPlace);
  forgetClosedTabs().catch(() => {}); // Keeping the work reports the same fault.
}

/** @param {Welcome} welcome */
async function greet(welcome) {
  keepPlace();
  /** @type {(Place & {origin: Origin, served: string, unsaved: boolean}) | null} */
  const last = JSON.parse(sessionStorage.getItem('place') ?? 'null');
  forget();
  if (last?.served === welcome.path) await reopen(last.origin, last);
  else if (welcome.file) await reopen({ kind: 'file', name: welcome.file, path: welcome.path });
  else update({ document: null });
  if (last?.unsaved && last.served !== welcome.path) toast(`This tab keeps your unsaved edits to ${last.origin.name}, until that is open again.`);
  update({ welcome, connected: true });
  keepPlace();
}

function keepPlace() {
  const { document: opened, welcome, tick, selected } = state;
  if (opened && welcome) sessionStorage.setItem('place', JSON.stringify({ origin: opened.origin, served: welcome.path, unsaved: Boolean(opened.diff), tick, selected }));
}

/**
 * Opens a scenario with whatever work the tab has on it.
 * @param {Origin} origin
 * @param {Place} [place]
 */
export async function reopen(origin, place) {
  const shown = state.document && keyOf(state.document.origin) === keyOf(origin) ? state.document : null;
  /** @type {Work | undefined} */
  const work = shown?.work ?? (await whileBusy(recall(origin, 'work')));
  const data = work?.saved ? undefined : await whileBusy(recall(origin, 'data'));
  if ((await request({ origin, work, data }, place)) || !work?.saved || !confirm(`The edits to ${origin.name} can't be restored. Download them, and start afresh?`)) return;
  saveFile('unsaved-work.json', JSON.stringify(work));
  await request({ origin });
}

/**
 * @param {{origin: Origin, work?: Work, data?: string, files?: Record<string, string>}} params
 * @param {Place} [place]
 */
async function request(params, place = { tick: 0, selected: 0 }) {
  arrival = place;
  const opened = (await attempt('open', params)) !== undefined;
  arrival = null;
  return opened;
}

/**
 * Opens a scenario or a replay, or starts a scenario from a Tiled map and its tilesets.
 * @param {File[]} files
 */
export async function openFiles(files) {
  const encoded = await whileBusy(base64Of(files));
  if (!encoded || files.length === 0) return;
  const map = files.find(({ name }) => /\.tm[xj]$/i.test(name));
  /** @type {Origin} */
  const origin = { kind: 'upload', name: map ? map.name.replace(/\.\w+$/, '.yaml') : files[0].name };
  /** @type {Work | undefined} */
  const old = await whileBusy(recall(origin, 'work'));
  const edited = Object.keys(old?.unsaved ?? {}).length > 0 || old?.orders;
  if (edited && !confirm(`Open ${origin.name} afresh, and lose the changes that you made to it here?`)) return;
  const data = encoded[files[0].name];
  if ((await request(map ? { origin, files: encoded } : { origin, data })) && state.document?.replay) await keepOrWarn(origin, 'data', data);
}

export function chooseFile() {
  chooseFiles(openFiles);
}

/** @type {typeof keep} */
export function keepOrWarn(origin, part, value) {
  return whileBusy(keep(origin, part, value)).catch(() => toast("The browser has no room to keep this work through a reload. Save it if it matters."));
}

/** @param {Document} opened */
function receiveDocument(opened) {
  if (arrival) arrive(opened, arrival);
  const { renumbered = {}, origin } = opened;
  const logged = state.logOf && renumbered[state.logOf.id];
  document.title = `${opened.diff ? '● ' : ''}${origin.name} · Fray workbench`;
  update({
    document: opened, documents: state.documents + 1, selected: renumbered[state.selected] ?? state.selected,
    logOf: state.logOf && logged !== 0 ? { ...state.logOf, id: logged ?? state.logOf.id } : null,
    dialog: state.dialog === 'conflict' && !opened.clash ? '' : state.dialog,
  });
  keepOrWarn(origin, 'work', opened.work);
  keepPlace();
  if (opened.notice) toast(opened.notice);
}

/**
 * @param {Document} opened
 * @param {Place} place
 */
function arrive({ origin, first }, { tick, selected }) {
  Object.assign(state, { frame: null, outlook: null, playing: false, dismissed: 0, card: null, picking: null, tick: Math.max(tick, first), selected });
  if (!state.connected && state.document && keyOf(state.document.origin) === keyOf(origin)) return; // After a lost connection, the view stays as it was.
  camera.placed = false;
  Object.assign(state, {
    horizon: 0, opponent: 0, logOf: null, openSlot: -1, panel: 'why', shared: false, army: false, entry: null, pending: null, following: false, reports: {},
    newcomer: { faction: '', archetype: '', name: '', count: 1 },
  });
  if (origin.kind === 'upload' && !state.uploads.includes(origin.name)) {
    state.uploads = [...state.uploads, origin.name];
    sessionStorage.setItem('uploads', JSON.stringify(state.uploads));
  }
  whileBusy(recall(origin, 'studies').then((reports) => reports && update({ reports })));
}

/** @param {Outlook} outlook */
function receiveOutlook(outlook) {
  if (outlook.revision !== state.document?.revision) return;
  update({ outlook, horizon: outlook.after ? Math.max(outlook.after.ticks, state.frame?.ended ? 0 : state.frame?.tick ?? 0) : state.horizon });
}
