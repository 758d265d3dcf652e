// All that the page knows. Panels read it, and change it only through update.

/** @import { Accounted, Document, Frame, Hex, Member, Outlook, Play, Welcome } from './protocol.js' */

/** @typedef {'why' | 'edit' | 'skills' | 'play'} Panel */
/** @typedef {'' | 'account' | 'download' | 'help' | 'sweep' | 'work'} Dialog */
/** @typedef {{kind: 'hex' | 'add', prompt: string, done: (at: Hex) => void}} Picking */

export const state = {
  connected: false,
  welcome: /** @type {Welcome | null} */ (null),
  document: /** @type {Document | null} */ (null),
  frame: /** @type {Frame | null} */ (null),
  outlook: /** @type {Outlook | null} */ (null),

  /** The tick that the designer wants. The frame's is lower while it seeks, or if the battle ends sooner. */
  tick: 0,
  seeking: /** @type {number | null} */ (null),
  playing: false,
  /** Ticks a second. */
  speed: 2,
  /** How far the scrubber reaches. It outlives an outlook, so that it holds still through an edit. */
  horizon: 0,

  selected: 0,
  opponent: 0,
  panel: /** @type {Panel} */ ('why'),
  logOf: /** @type {Member | null} */ (null),
  logEverything: false,
  openSlot: -1,
  openSkill: '',
  skillSearch: '',
  shared: false,
  card: /** @type {Play | null} */ (null),
  hoveredBeat: /** @type {number | undefined} */ (undefined),
  picking: /** @type {Picking | null} */ (null),
  newcomer: { faction: '', archetype: '' },

  /** The revision whose comparison was closed. */
  dismissed: 0,
  dialog: /** @type {Dialog} */ (''),
  accounts: /** @type {Accounted[]} */ ([]),
  sweep: { runs: '1000', axes: [{ path: '', values: '' }, { path: '', values: '' }], running: false, done: 0, total: 0, report: '', error: '', revision: 0 },
  /** Edits and downloads that the server hasn't answered. */
  busy: 0,
  toast: '',
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function subscribe(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: '' }), 4000 + 40 * text.length);
  update({ toast: text });
}
