// Keeps the frame up to date with what the designer is looking at, with one request in flight at most.

import { camera, centre, fit, viewport } from './board/camera.js';
import { find } from './selection.js';
import { call, messageOf } from './socket.js';
import { state, toast, update } from './state.js';

/** @import { Frame } from './protocol.js' */

let asked = '';
let inFlight = false;

function wanted() {
  const { card, hoveredBeat, panel } = state;
  return {
    tick: state.tick,
    viewport: camera.placed ? viewport() : null,
    log: { character: state.logOf?.id ?? 0, everything: state.logEverything },
    log_lines: state.logLines,
    selected: state.selected,
    shared: state.shared,
    army: state.army,
    entry: panel === 'rules' ? state.entry : null,
    opponent: state.opponent,
    panel: panel === 'skills' ? 'edit' : panel,
    card: card && { ...card, start: hoveredBeat ?? card.start },
  };
}

/** Reports whether the frame shows all that has been asked for. */
export function settled() {
  return !inFlight && state.busy === 0;
}

/** Asks for a frame, if anything that it depends on has changed. */
export async function refresh() {
  if (inFlight || !state.connected || !state.document) return;
  const params = wanted();
  const key = JSON.stringify([state.documents, params]);
  if (key === asked) return;
  asked = key;
  inFlight = true;
  const { documents } = state;
  try {
    const answer = await call('view', params);
    if (documents === state.documents) receive(answer);
  } catch (error) {
    if (state.connected) toast(messageOf(error));
  } finally {
    inFlight = false;
    update();
  }
}

/** Makes the next refresh ask, whatever was asked before. */
export function forget() {
  asked = '';
}

/** @param {Frame | {seeking: number}} answer */
function receive(answer) {
  if ('seeking' in answer) {
    forget();
    update({ seeking: answer.seeking });
    return;
  }
  if (answer.revision !== state.document?.revision) return;
  const { focus } = answer;
  update({ frame: answer, seeking: null, horizon: Math.max(state.horizon, answer.tick) });
  if (!camera.placed) fit();
  if (state.following && focus?.present) centre(focus.at);
  if (focus && !focus.life) scout(focus.id, answer.revision);
}

let scouted = '';

/**
 * Has the server look ahead, once, for a character that it hasn't seen yet.
 * @param {number} id
 * @param {number} revision
 */
async function scout(id, revision) {
  if (scouted === `${id} ${revision}`) return;
  scouted = `${id} ${revision}`;
  if (await find({ id })) forget();
  update();
}
