// All that the page knows. Panels read it, and change it only through update.

/** @import { Accounted, Document, Frame, Hex, Member, Outlook, Play, Welcome } from './protocol.js' */
/** @import { Pending } from './pending.js' */

/** @typedef {'why' | 'edit' | 'skills' | 'play' | 'level' | 'rules'} Panel */
/** @typedef {'' | 'account' | 'conflict' | 'download' | 'help' | 'sweep' | 'work'} Dialog */
/** @typedef {{kind: 'hex' | 'add' | 'paint', prompt: string, done: (at: Hex) => void}} Picking */
/** @typedef {'sweep' | 'optimise' | 'tune'} Study */
/**
 * A finished study. Its fingerprint is that of the scenario that it played.
 * @typedef {{html: string, fingerprint: string, headline?: string, edits?: {path: string, value: string}[]}} Report
 */

export const state = {
  connected: false,
  welcome: /** @type {Welcome | null} */ (null),
  document: /** @type {Document | null} */ (null),
  /** Counts the documents. The text can change while the battle stays the same. */
  documents: 0,
  /** The names of the files that this tab has opened. */
  uploads: /** @type {string[]} */ ([]),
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
  logLines: 0,
  /** The camera keeps the selected character in the middle. */
  following: false,
  openSlot: -1,
  openSkill: '',
  skillSearch: '',
  shared: false,
  /** The selected character's form is that of its army. */
  army: false,
  section: 'skills',
  entry: /** @type {string[] | null} */ (null),
  ruleSearch: '',
  pending: /** @type {Pending | null} */ (null),
  brush: { terrain: '#', reach: 0 },
  card: /** @type {Play | null} */ (null),
  hoveredBeat: /** @type {number | undefined} */ (undefined),
  picking: /** @type {Picking | null} */ (null),
  newcomer: { faction: '', archetype: '', name: '', count: 1 },

  /** The revision whose comparison was closed. */
  dismissed: 0,
  dialog: /** @type {Dialog} */ (''),
  accounts: /** @type {Accounted[]} */ ([]),
  /** The blows that were clicked and have yet to be itemised, and any damage among them that was no blow. */
  unitemised: { blows: /** @type {import('./protocol.js').Blow[]} */ ([]), damage: 0 },
  /** The text that is chosen for each conflict. */
  choices: /** @type {Record<string, string>} */ ({}),
  study: /** @type {Study} */ ('sweep'),
  sweep: { runs: '1000', axes: [{ path: '', values: '' }, { path: '', values: '' }] },
  search: { effort: '5', pool: 'own', path: '', range: '', side: '', target: '50%' },
  progress: { running: /** @type {Study | ''} */ (''), doing: '', done: 0, total: 0, error: '' },
  reports: /** @type {Partial<Record<Study, Report>>} */ ({}),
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

/**
 * Shows that the page is working until a promise is settled.
 * @template T
 * @param {Promise<T>} promise
 */
export async function whileBusy(promise) {
  update({ busy: state.busy + 1 });
  try {
    return await promise;
  } finally {
    update({ busy: state.busy - 1 });
  }
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => update({ toast: '' }), 4000 + 40 * text.length);
  update({ toast: text });
}
