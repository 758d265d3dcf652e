// The hexes, the walls and the terrain.

import { groundColour, ink } from '../palette.js';
import { camera, pointOf, rowHeight, viewport } from './camera.js';
import { corners, stroke, traceHex, write } from './pen.js';

/** @import { Document, Frame, Hex } from '../protocol.js' */
/** @import { Pen } from './pen.js' */

/** Below these scales single hexes, and the symbols of terrain, aren't drawn. */
const gridScale = 14;
const symbolScale = 30;

/**
 * Yields the runs along rows of a list of numbers: q, r and length.
 * @param {number[]} numbers
 */
export function* runsOf(numbers) {
  for (let index = 0; index < numbers.length; index += 3) yield /** @type {[number, number, number]} */ (numbers.slice(index, index + 3));
}

/**
 * @param {Pen} pen
 * @param {Document} open
 * @param {Frame} frame
 */
export function drawGround(pen, { radius, inside, catalogue }, { walls, ground }) {
  pen.fillStyle = ink.outside;
  pen.fillRect(0, 0, camera.width, camera.height);
  if (camera.scale >= gridScale) drawGrid(pen, inside ? runsOf(inside) : rowsOf(radius));
  else if (inside) drawRuns(pen, runsOf(inside), '.');
  else drawPlain(pen, radius);
  drawRuns(pen, runsOf(walls), '#');
  for (const [id, runs] of Object.entries(ground.terrain ?? {})) drawRuns(pen, runsOf(runs), id, catalogue.terrain?.[id]?.symbol);
  for (const { at, terrain, wall } of ground.changed ?? []) {
    drawRuns(pen, [[...at, 1]], terrain ?? (wall ? '#' : '.'), catalogue.terrain?.[terrain ?? '']?.symbol);
  }
}

/**
 * Returns the terrain of a hex in view: an id, # or .
 * @param {Frame} frame
 * @param {Hex} at
 */
export function terrainAt({ walls, ground }, [q, r]) {
  const changed = ground.changed?.find(({ at }) => at[0] === q && at[1] === r);
  if (changed) return changed.terrain ?? (changed.wall ? '#' : '.');
  const has = (/** @type {number[]} */ runs) => runs.some((first, index) => index % 3 === 0 && runs[index + 1] === r && first <= q && q < first + runs[index + 2]);
  return has(walls) ? '#' : Object.entries(ground.terrain ?? {}).find(([, runs]) => has(runs))?.[0] ?? '.';
}

/**
 * Yields the rows of a hexagon that are in view.
 * @param {number} radius
 */
function* rowsOf(radius) {
  const { top, bottom } = viewport();
  for (let r = Math.max(-radius, Math.floor(top / rowHeight)); r <= Math.min(radius, Math.ceil(bottom / rowHeight)); r++) {
    yield [Math.max(-radius, -radius - r), r, 2 * radius + 1 - Math.abs(r)];
  }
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
 * @param {Iterable<number[]>} rows
 */
function drawGrid(pen, rows) {
  const { left, top, right, bottom, scale } = viewport();
  const [side, tip] = [corners[0][1] * scale, corners[1][1] * scale];
  pen.fillStyle = ink.ground;
  for (const [q, r, whole] of rows) {
    const first = Math.max(q, Math.floor(left - r / 2));
    const length = Math.min(q + whole - 1, Math.ceil(right - r / 2)) - first + 1;
    if (length < 1 || (r + 1) * rowHeight < top || (r - 1) * rowHeight > bottom) continue;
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
 * @param {Iterable<number[]>} runs
 * @param {string} terrain
 * @param {string} [symbol] tells it from a terrain of a like colour
 */
export function drawRuns(pen, runs, terrain, symbol) {
  const { scale } = camera;
  const colour = groundColour(terrain);
  for (const [q, r, length] of runs) {
    pen.fillStyle = colour;
    if (scale < gridScale) {
      const [x, y] = pointOf([q - 0.5, r]);
      const height = Math.max(scale * rowHeight, 1);
      pen.fillRect(x, y - height / 2, Math.max(length * scale, 1), height + 0.5);
      continue;
    }
    pen.beginPath();
    for (let along = 0; along < length; along++) traceHex(pen, [q + along, r], scale - 1.5);
    pen.fill();
    for (let along = 0; symbol && scale >= symbolScale && along < length; along++) {
      write(pen, symbol, pointOf([q + along, r]), { colour: ink.symbol, size: scale * 0.3, edge: false });
    }
  }
}
