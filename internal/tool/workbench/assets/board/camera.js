// Where the board is on the canvas. A unit is the distance between neighbouring hexes.

import { element } from '../dom.js';
import { state, update } from '../state.js';

/** @import { Hex, Viewport } from '../protocol.js' */

/** @typedef {[number, number]} Point */

export const rowHeight = Math.sqrt(3) / 2;

const largestScale = 150;

/**
 * The unit point at the middle of the canvas, pixels in a unit, and the canvas's size in pixels.
 * It is placed once it has been aimed at a battle, and fitted until the designer moves it.
 */
export const camera = { x: 0, y: 0, scale: 40, width: 1, height: 1, placed: false, fitted: false, wholeBoard: false };

export function measure() {
  const stage = element('stage');
  camera.width = Math.max(stage.clientWidth, 1);
  camera.height = Math.max(stage.clientHeight, 1);
}

/**
 * @param {Hex} at
 * @returns {Point}
 */
export function pointOf([q, r]) {
  return [(q + r / 2 - camera.x) * camera.scale + camera.width / 2, (r * rowHeight - camera.y) * camera.scale + camera.height / 2];
}

/**
 * @param {Point} point
 * @returns {Hex}
 */
export function hexAt([x, y]) {
  const r = ((y - camera.height / 2) / camera.scale + camera.y) / rowHeight;
  const q = (x - camera.width / 2) / camera.scale + camera.x - r / 2;
  const exact = [q, r, -q - r];
  const rounded = exact.map(Math.round);
  const errors = exact.map((value, axis) => Math.abs(value - rounded[axis]));
  rounded[errors.indexOf(Math.max(...errors))] -= rounded[0] + rounded[1] + rounded[2];
  return [rounded[0], rounded[1]];
}

/** @returns {Viewport} */
export function viewport() {
  const across = camera.width / 2 / camera.scale;
  const down = camera.height / 2 / camera.scale;
  return { left: camera.x - across, top: camera.y - down, right: camera.x + across, bottom: camera.y + down, scale: camera.scale };
}

/**
 * Shows everyone: on the whole board, unless they would be much larger without it.
 * @param {boolean} [wholeBoard] show it whatever their size
 */
export function fit(wholeBoard = false) {
  const radius = state.document?.radius ?? 1;
  measure();
  const whole = framing(bounds(), 1.7);
  const anyone = !wholeBoard && state.frame?.factions.some(({ survivors }) => survivors > 0);
  const close = state.frame && anyone ? framing(state.frame.extent, 3 + radius / 10) : whole;
  Object.assign(camera, close.scale > 1.2 * whole.scale ? close : whole, { placed: true, fitted: true, wholeBoard });
  update({ following: false });
}

/** Returns the middles of the board's outermost hexes. */
function bounds() {
  const { radius = 1, inside } = state.document ?? {};
  if (!inside) return { left: -radius, right: radius, top: -radius * rowHeight, bottom: radius * rowHeight };
  const area = { left: Infinity, right: -Infinity, top: inside[1] * rowHeight, bottom: inside[inside.length - 2] * rowHeight };
  for (let index = 0; index < inside.length; index += 3) {
    const first = inside[index] + inside[index + 1] / 2;
    Object.assign(area, { left: Math.min(area.left, first), right: Math.max(area.right, first + inside[index + 2] - 1) });
  }
  return area;
}

/**
 * @param {Omit<Viewport, 'scale'>} area
 * @param {number} margin
 */
function framing({ left, right, top, bottom }, margin) {
  const scale = Math.min(camera.width / (right - left + margin), camera.height / (bottom - top + margin), largestScale);
  return { x: (left + right) / 2, y: (top + bottom) / 2, scale };
}

/**
 * @param {number} right pixels
 * @param {number} down
 */
export function pan(right, down) {
  state.following = false;
  shift(right, down);
}

/**
 * @param {number} right pixels
 * @param {number} down
 */
function shift(right, down) {
  camera.fitted = false;
  const reach = (state.document?.radius ?? 0) + 1;
  camera.x = Math.min(Math.max(camera.x - right / camera.scale, -reach), reach);
  camera.y = Math.min(Math.max(camera.y - down / camera.scale, -reach), reach);
  update();
}

/**
 * @param {number} factor
 * @param {Point} [around] the point that stays still; by default the selected character, or else the middle
 */
export function zoom(factor, around) {
  const focus = state.frame?.focus;
  const [x, y] = (!state.following && around) || (focus?.present && inView(focus.at) ? pointOf(focus.at) : [camera.width / 2, camera.height / 2]);
  const smallest = Math.min(camera.width, camera.height) / (4 * (state.document?.radius ?? 1) + 4);
  const scale = Math.min(Math.max(camera.scale * factor, smallest), largestScale);
  const growth = scale / camera.scale - 1;
  camera.scale = scale;
  shift((camera.width / 2 - x) * growth, (camera.height / 2 - y) * growth);
}

/** @param {Hex} at */
function inView(at) {
  const [x, y] = pointOf(at);
  return x > 0 && y > 0 && x < camera.width && y < camera.height;
}

/** @param {Hex} at */
export function reveal(at) {
  if (!inView(at)) centre(at);
}

/** @param {Hex} at */
export function centre([q, r]) {
  Object.assign(camera, { x: q + r / 2, y: r * rowHeight, fitted: false });
  update();
}
