// Zones of control, and where orders send squads.

import { ink, lookOf } from '../palette.js';
import { camera, pointOf } from './camera.js';
import { corners, stroke, traceHex, write } from './pen.js';

/** @import { Frame, Hex } from '../protocol.js' */
/** @import { Pen } from './pen.js' */

/** @type {Record<string, Hex>} */
export const directions = { east: [1, 0], south_east: [0, 1], south_west: [-1, 1], west: [-1, 0], north_west: [0, -1], north_east: [1, -1] };

/**
 * Outlines the hexes that stop an enemy, in the colour of whoever holds them. A tint would hide the terrain.
 * @param {Pen} pen
 * @param {Frame} frame
 * @param {string[]} zones the conditions that have one
 */
export function drawZones(pen, { board: { pieces = [] }, factions }, zones) {
  const holders = zones.length > 0 ? pieces.filter(({ conditions }) => conditions?.some((condition) => zones.includes(condition))) : [];
  const steps = Object.values(directions);
  pen.globalAlpha = 0.55;
  for (const { name } of factions) {
    const held = holders.filter(({ faction }) => faction === name).flatMap(({ at: [q, r] }) => [[0, 0], ...steps].map(([across, down]) => [q + across, r + down]));
    const inside = new Map(held.map((at) => [String(at), at]));
    pen.beginPath();
    for (const [q, r] of inside.values()) {
      const [x, y] = pointOf([q, r]);
      steps.forEach(([across, down], side) => {
        if (inside.has(String([q + across, r + down]))) return;
        const [from, to] = [corners[(side + 5) % 6], corners[side]].map((corner) => corner.map((offset) => offset * camera.scale * 0.94));
        pen.moveTo(x + from[0], y + from[1]);
        pen.lineTo(x + to[0], y + to[1]);
      });
    }
    stroke(pen, lookOf(name).colour, 1.2, [3, 3]);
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
