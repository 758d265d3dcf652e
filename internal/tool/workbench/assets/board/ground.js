// The hexes and the walls.

import { ink } from '../palette.js';
import { camera, pointOf, rowHeight, viewport } from './camera.js';
import { corners, stroke, traceHex } from './pen.js';

/** @import { Pen } from './pen.js' */

/** Below this scale single hexes aren't drawn. */
const gridScale = 14;

/**
 * @param {Pen} pen
 * @param {number} radius
 * @param {number[]} walls runs along rows: q, r and length
 */
export function drawGround(pen, radius, walls) {
  pen.fillStyle = ink.outside;
  pen.fillRect(0, 0, camera.width, camera.height);
  if (camera.scale < gridScale) drawPlain(pen, radius);
  else drawGrid(pen, radius);
  pen.fillStyle = ink.wall;
  for (let index = 0; index < walls.length; index += 3) drawWall(pen, walls[index], walls[index + 1], walls[index + 2]);
}

/**
 * @param {Pen} pen
 * @param {number} radius
 */
function drawPlain(pen, radius) {
  const edge = radius + 0.5;
  pen.beginPath();
  for (const [q, r] of [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]]) pen.lineTo(...pointOf([q * edge, r * edge]));
  pen.closePath();
  pen.fillStyle = ink.ground;
  pen.fill();
  stroke(pen, ink.grid, 1);
}

/**
 * Draws a row at a time, as one outline with the upright edges inside it. A path for each hex is far slower.
 * @param {Pen} pen
 * @param {number} radius
 */
function drawGrid(pen, radius) {
  const { left, top, right, bottom, scale } = viewport();
  const [side, tip] = [corners[0][1] * scale, corners[1][1] * scale];
  pen.fillStyle = ink.ground;
  for (let r = Math.max(-radius, Math.floor(top / rowHeight)); r <= Math.min(radius, Math.ceil(bottom / rowHeight)); r++) {
    const first = Math.max(-radius, -radius - r, Math.floor(left - r / 2));
    const length = Math.min(radius, radius - r, Math.ceil(right - r / 2)) - first + 1;
    if (length < 1) continue;
    const [x, y] = pointOf([first - 0.5, r]);
    pen.beginPath();
    for (let half = 0; half <= 2 * length; half++) pen.lineTo(x + (half * scale) / 2, y - (half % 2 ? tip : side));
    for (let half = 2 * length; half >= 0; half--) pen.lineTo(x + (half * scale) / 2, y + (half % 2 ? tip : side));
    pen.fill();
    for (let edge = 0; edge <= length; edge++) {
      pen.moveTo(x + edge * scale, y - side);
      pen.lineTo(x + edge * scale, y + side);
    }
    stroke(pen, ink.grid, 1);
  }
}

/**
 * @param {Pen} pen
 * @param {number} q
 * @param {number} r
 * @param {number} length
 */
function drawWall(pen, q, r, length) {
  if (camera.scale < gridScale) {
    const [x, y] = pointOf([q - 0.5, r]);
    const height = Math.max(camera.scale * rowHeight, 1);
    pen.fillRect(x, y - height / 2, Math.max(length * camera.scale, 1), height + 0.5);
    return;
  }
  pen.beginPath();
  for (let along = 0; along < length; along++) traceHex(pen, [q + along, r], camera.scale - 1.5);
  pen.fill();
}
