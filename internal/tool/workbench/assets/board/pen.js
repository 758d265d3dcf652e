// Strokes that several layers of the board share.

import { ink } from '../palette.js';
import { camera, pointOf } from './camera.js';

/** @import { Hex } from '../protocol.js' */
/** @import { Point } from './camera.js' */

/** @typedef {CanvasRenderingContext2D} Pen */

const family = getComputedStyle(document.body).fontFamily;

/** The corners of a hex that is one unit across. */
export const corners = [0, 1, 2, 3, 4, 5].map((corner) => {
  const angle = (Math.PI / 3) * (corner + 0.5);
  return [Math.cos(angle) / Math.sqrt(3), Math.sin(angle) / Math.sqrt(3)];
});

/**
 * Adds a hex to the path.
 * @param {Pen} pen
 * @param {Hex} at
 * @param {number} [size] in pixels across
 */
export function traceHex(pen, at, size = camera.scale) {
  const [x, y] = pointOf(at);
  pen.moveTo(x + corners[5][0] * size, y + corners[5][1] * size);
  for (const [across, down] of corners) pen.lineTo(x + across * size, y + down * size);
}

/**
 * @param {Pen} pen
 * @param {string} colour
 * @param {number} width
 * @param {number[]} [dash]
 */
export function stroke(pen, colour, width, dash = []) {
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.setLineDash(dash);
  pen.stroke();
}

/**
 * Writes centred text, edged so that it reads on anything.
 * @param {Pen} pen
 * @param {string} text
 * @param {Point} point
 * @param {{colour: string, size: number, bold?: boolean, edge?: boolean}} style
 */
export function write(pen, text, [x, y], { colour, size, bold = false, edge = true }) {
  pen.font = `${bold ? 700 : 400} ${Math.round(size)}px ${family}`;
  pen.textAlign = 'center';
  pen.textBaseline = 'middle';
  if (edge) {
    pen.setLineDash([]);
    pen.strokeStyle = ink.outside;
    pen.lineWidth = 3.5;
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
export function between(from, to, share) {
  return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
}
