// Engagements, and what each character is about to do.

import { ink, styleOf } from '../palette.js';
import { camera, pointOf } from './camera.js';
import { between, stroke, write } from './pen.js';

/** @import { Hex, Intent, Link } from '../protocol.js' */
/** @import { Point } from './camera.js' */
/** @import { Pen } from './pen.js' */

/**
 * An engagement is a bar between the two, thicker the closer its range.
 * @param {Pen} pen
 * @param {Link} link
 * @param {string[]} ladder
 */
export function drawLink(pen, { from, to, range }, ladder) {
  const closeness = 1 - ladder.indexOf(range) / ladder.length;
  pen.beginPath();
  pen.moveTo(...between(pointOf(from), pointOf(to), 0.34));
  pen.lineTo(...between(pointOf(from), pointOf(to), 0.66));
  stroke(pen, ink.link, Math.max(camera.scale * 0.07 * closeness, 1));
}

/**
 * The thin line from a mover to whom it is moving for.
 * @param {Pen} pen
 * @param {Intent} intent
 */
export function drawAim(pen, { from, aim }) {
  if (!aim) return;
  pen.beginPath();
  pen.moveTo(...pointOf(from));
  pen.lineTo(...pointOf(aim));
  stroke(pen, ink.link, 1, [1, 4]);
}

/**
 * @param {Pen} pen
 * @param {{action: string, from: Hex, to: Hex, left: number}} intent
 * @param {number} weight 1 for an ordinary line
 */
export function drawIntent(pen, { action, from, to, left }, weight) {
  const { colour, dash } = styleOf(action);
  const { scale } = camera;
  const width = Math.min(Math.max(scale / 34, 1), 2.2) * weight;
  const [start, end] = [pointOf(from), pointOf(to)];
  const length = Math.hypot(end[0] - start[0], end[1] - start[1]);
  pen.beginPath();
  if (length === 0) {
    // A card aimed at its owner is a ring. A move that stays isn't worth one.
    if (action !== 'move') pen.arc(start[0], start[1] - scale * 0.06, scale * 0.32, Math.PI * 0.8, Math.PI * 0.2);
    stroke(pen, colour, width * 0.7, dash);
    return;
  }
  // Each line keeps to its right, so that two between one pair don't cover each other.
  const [across, down] = [(end[0] - start[0]) / length, (end[1] - start[1]) / length];
  const aside = action === 'move' ? 0 : scale * 0.11;
  /** @type {(along: number, out?: number) => Point} */
  const at = (along, out = 0) => [start[0] + across * along - down * (aside + out), start[1] + down * along + across * (aside + out)];
  const [tail, tip] = [scale * 0.3, length - (action === 'move' ? 0 : scale * 0.28)];
  const head = Math.min(Math.max(scale * 0.13, 4), 10);
  pen.moveTo(...at(tail));
  pen.lineTo(...at(tip - head));
  stroke(pen, colour, width, dash);
  pen.beginPath();
  for (const point of [at(tip), at(tip - head, head / 2), at(tip - head, -head / 2)]) pen.lineTo(...point);
  pen.fillStyle = colour;
  pen.fill();
  if (left > 0 && scale >= 28) drawCountdown(pen, at((tail + tip - head) / 2), left, colour);
}

/**
 * @param {Pen} pen
 * @param {Point} point
 * @param {number} left
 * @param {string} colour
 */
function drawCountdown(pen, point, left, colour) {
  const radius = camera.scale < 44 ? 5.5 : 7;
  pen.beginPath();
  pen.arc(...point, radius, 0, 2 * Math.PI);
  pen.fillStyle = ink.outside;
  pen.fill();
  stroke(pen, colour, 1);
  write(pen, String(left), [point[0], point[1] + 0.5], { colour, size: radius * 1.5, bold: true, edge: false });
}
