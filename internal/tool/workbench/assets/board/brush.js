// A stroke of the brush, from the press until the board shows it.

import { paint } from '../edits.js';
import { state, update } from '../state.js';
import { camera, hexAt } from './camera.js';

/** @import { Hex } from '../protocol.js' */
/** @import { Point } from './camera.js' */

/** @type {Map<string, Hex>} */
export const wet = new Map();

/**
 * Returns the hexes that the brush covers.
 * @param {Hex} centre
 */
export function under([q, r]) {
  const { reach } = state.brush;
  /** @type {Hex[]} */
  const hexes = [];
  for (let down = -reach; down <= reach; down++) {
    for (let across = Math.max(-reach, -reach - down); across <= Math.min(reach, reach - down); across++) hexes.push([q + across, r + down]);
  }
  return hexes;
}

/**
 * Wets every hex between two points, since a fast pointer skips some.
 * @param {Point} from
 * @param {Point} to
 */
export function drag(from, to) {
  const steps = Math.ceil((3 * Math.hypot(to[0] - from[0], to[1] - from[1])) / camera.scale) || 1;
  for (let step = 0; step <= steps; step++) {
    const share = step / steps;
    for (const at of under(hexAt([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]))) wet.set(String(at), at);
  }
  update();
}

export async function lift() {
  const stroke = [...wet.values()];
  await paint(stroke);
  for (const at of stroke) wet.delete(String(at));
  update();
}
