// Zones of control, and where orders send squads.

import { ink, lookOf } from '../palette.js';
import { camera, pointOf } from './camera.js';
import { stroke, traceHex, write } from './pen.js';

/** @import { Frame, Hex } from '../protocol.js' */
/** @import { Pen } from './pen.js' */

/** @type {Record<string, Hex>} */
export const directions = { east: [1, 0], south_east: [0, 1], south_west: [-1, 1], west: [-1, 0], north_west: [0, -1], north_east: [1, -1] };

/**
 * Tints the hexes that stop an enemy, in the colour of whoever holds them.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {string[]} zones the conditions that have one
 */
export function drawZones(pen, { board: { pieces = [] }, factions }, zones) {
  const holders = zones.length > 0 ? pieces.filter(({ conditions }) => conditions?.some((condition) => zones.includes(condition))) : [];
  pen.globalAlpha = 0.13;
  for (const { name } of factions) {
    pen.beginPath();
    for (const { at: [q, r] } of holders.filter(({ faction }) => faction === name)) {
      for (const [across, down] of Object.values(directions)) traceHex(pen, [q + across, r + down], camera.scale - 1.5);
    }
    pen.fillStyle = lookOf(name).colour;
    pen.fill();
  }
  pen.globalAlpha = 1;
}

/**
 * Plants a flag where each squad is going, and leads the selected character to its own place.
 * @param {Pen} pen
 * @param {Frame} frame
 */
export function drawOrders(pen, { squads = [], focus }) {
  if (focus?.present && focus.place) {
    pen.beginPath();
    pen.moveTo(...pointOf(focus.at));
    pen.lineTo(...pointOf(focus.place));
    traceHex(pen, focus.place, camera.scale * 0.6);
    stroke(pen, ink.stamina, 1, [2, 4]);
  }
  for (const { name, at } of squads.filter(({ order }) => order.endsWith('move'))) {
    const [x, y] = pointOf(at);
    pen.beginPath();
    for (const [across, up] of [[0, 0], [0, 20], [12, 15], [0, 10]]) pen.lineTo(x + across, y - up);
    pen.fillStyle = ink.stamina;
    pen.fill();
    stroke(pen, ink.stamina, 1.5);
    write(pen, name, [x, y + 9], { colour: ink.stamina, size: 11 });
  }
}
