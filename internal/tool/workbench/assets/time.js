// Playing, stepping and seeking.

import { state, update } from './state.js';

/** Ticks a second. */
export const speeds = [0.5, 1, 2, 4, 8, 16, 32, 64];

/** Later than any battle ends. */
const lastTick = 2_000_000_000;

/** Returns the tick that the page is at, or on its way to. */
export function present() {
  return state.frame?.ended ? Math.min(state.tick, state.frame.tick) : state.tick;
}

/** @param {number} tick */
export function seek(tick) {
  if (!Number.isFinite(tick)) return;
  const first = state.document?.first ?? 0;
  update({ tick: Math.min(Math.max(Math.round(tick), first), lastTick), playing: false, card: null, hoveredBeat: undefined });
}

/** @param {number} ticks */
export function step(ticks) {
  if (ticks < 0 || !state.frame?.ended || state.tick < state.frame.tick) seek(present() + ticks);
}

export function seekEnd() {
  seek(state.outlook?.after?.ticks ?? lastTick);
}

/** @param {number} notches */
export function changeSpeed(notches) {
  update({ speed: speeds[speeds.indexOf(state.speed) + notches] ?? state.speed });
}

let timer = 0;

export function togglePlay() {
  clearTimeout(timer);
  if (state.playing) {
    seek(state.seeking === null ? present() : state.seeking);
    return;
  }
  const again = state.frame?.ended;
  if (again) seek(0);
  update({ playing: true, card: null, picking: null });
  // The first step comes at once, unless the start has yet to be seen.
  play(performance.now() - (again ? 0 : 1000 / state.speed));
}

/**
 * Asks for the next ticks once the last have been shown, so a slow battle slows the clock down.
 * @param {number} since when the shown tick was due
 */
function play(since) {
  const { frame, playing, speed, tick } = state;
  if (!playing) return;
  if (frame?.ended && tick >= frame.tick) {
    seek(frame.tick);
    return;
  }
  const now = performance.now();
  const due = Math.floor(((now - since) * speed) / 1000);
  if (due >= 1 && frame?.tick === tick) {
    const ticks = Math.min(due, Math.ceil(speed / 8));
    since = ticks < due ? now : since + (ticks * 1000) / speed;
    update({ tick: tick + ticks });
  }
  timer = setTimeout(() => play(since), 10);
}
