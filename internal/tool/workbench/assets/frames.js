// Keeps the frame up to date with what the designer is looking at, with one request in flight at most.

import { camera, fit, viewport } from './board/camera.js';
import { follow } from './selection.js';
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
    selected: state.selected,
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
  const key = JSON.stringify([state.document.revision, params]);
  if (key === asked) return;
  asked = key;
  inFlight = true;
  try {
    receive(await call('view', params));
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
  const old = state.frame;
  update({ frame: answer, seeking: null, horizon: Math.max(state.horizon, answer.tick) });
  if (!camera.placed) fit();
  if (old?.focus && answer.focus && old.revision !== answer.revision) follow(old.focus, answer.focus);
}
