// The simulation's thread. The page calls these functions through simulation.js, and gets a frame after each change.

import rules from '../rules.yaml?raw';
import { Campaign } from './campaign.js';
import { Session, catalogueOf } from './session.js';

const loading = catalogueOf(rules);
/** @type {Session} */
let session;
let inspected = 0;
let timer = 0;

/** @param {import('./session.js').Frame['events']} events */
function show(events = []) {
  postMessage({ frame: session.frame(events, inspected) });
}

export const calls = {
  catalogue: () => loading,

  /**
   * Sets out a battle, and returns its ground.
   * @param {import('./campaign.js').Progress} progress
   * @param {number} seed
   */
  async deploy(progress, seed) {
    const { kinds, meteor } = await loading;
    calls.pace(0);
    const next = await Session.create(new Campaign(kinds, progress), rules, meteor, seed);
    session?.battle.free();
    [session, inspected] = [next, 0];
    return { ground: session.battle.ground(), frame: session.frame([], 0) };
  },

  begin: () => session.battle.record(),

  /** @param {number} interval the milliseconds of a tick, or 0 to pause */
  pace(interval) {
    clearTimeout(timer);
    let due = performance.now();
    const play = () => {
      if (session.battle.outcome !== 'active') return;
      due = Math.max(due + interval, performance.now());
      show(session.step());
      timer = self.setTimeout(play, due - performance.now());
    };
    if (interval > 0) timer = self.setTimeout(play);
  },

  /** @type {Session['order']} */
  order(soldiers, order, at) {
    session.order(soldiers, order, at);
    show();
  },

  /** @param {import('fray').Hex} at */
  cast: (at) => show(session.cast(at)),

  /** @param {number} id */
  inspect(id) {
    inspected = id;
    show();
  },

  replay: () => ({ bytes: session.battle.replay(), hash: session.battle.hash() }),
};

// One call at a time, so that none meets a battle which is half replaced.
let queue = Promise.resolve();
addEventListener('message', ({ data: { id, name, values } }) => {
  queue = queue
    .then(() => /** @type {Record<string, Function>} */ (calls)[name](...values))
    .then((result) => postMessage({ id, result }), (error) => postMessage({ id, error: String(error) }));
});
