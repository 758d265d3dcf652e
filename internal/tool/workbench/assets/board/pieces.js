// Characters from close by, with bars, conditions and names.

import { ink, lookOf } from '../palette.js';
import { conditionsText } from '../words.js';
import { camera, pointOf } from './camera.js';
import { directions } from './orders.js';
import { between, stroke, write } from './pen.js';

/** @import { Piece } from '../protocol.js' */
/** @import { Point } from './camera.js' */
/** @import { Pen } from './pen.js' */

/** The scales from which a piece has its small print, its name and its conditions. */
const printScale = 34;
const nameScale = 42;
const conditionScale = 80;

/** The inspector has the rest. */
const mostResources = 3;

/** @type {Map<string, Path2D>} */
const paths = new Map();

/**
 * @param {Pen} pen
 * @param {string} faction
 * @param {Point} point
 * @param {number} radius
 * @param {string} [colour]
 */
export function drawShape(pen, faction, [x, y], radius, colour = lookOf(faction).colour) {
  const { outline } = lookOf(faction);
  const path = paths.get(outline) ?? new Path2D(outline);
  paths.set(outline, path);
  pen.save();
  pen.translate(x, y);
  pen.scale(radius / 10, radius / 10);
  pen.fillStyle = colour;
  pen.fill(path);
  pen.restore();
}

/**
 * @param {Piece} piece
 * @param {number} progress of the move from its last hex, from 0 to 1
 */
export function pointOfPiece({ at, from }, progress) {
  return from ? between(pointOf(from), pointOf(at), progress) : pointOf(at);
}

/**
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Point} point
 */
export function drawPiece(pen, { faction, hp, max_hp: most, stamina, max_stamina: mostStamina, conditions = [], stacks = {}, resources = [], facing }, [x, y]) {
  const { scale } = camera;
  const bar = Math.max(Math.round(scale * 0.04), 2);
  const middle = y - scale * 0.06;
  drawShape(pen, faction, [x, middle], scale * (scale < printScale ? 0.31 : 0.27));
  drawBar(pen, [x, y + scale * 0.24], bar, hp / most, hp === most ? ink.link : hp * 3 < most ? ink.low : ink.health);
  if (scale >= printScale) {
    drawBar(pen, [x, y + scale * 0.24 + bar + 1], Math.ceil(bar / 2), stamina / (mostStamina || 1), ink.stamina);
    resources.slice(0, mostResources).forEach(({ value, max }, index) => {
      const [height, left] = [scale * 0.4, x - scale * 0.33 - (index + 1) * (bar + 1)];
      pen.fillStyle = ink.trough;
      pen.fillRect(left, middle - height / 2, bar, max > 0 ? height : 0);
      pen.fillStyle = ink.resource;
      pen.fillRect(left, middle + height / 2, bar, (-height * value) / (max || 1));
    });
    write(pen, String(hp), [x, middle + 0.5], { colour: ink.trough, size: Math.max(scale * 0.175, 9), bold: true, edge: false });
  }
  if (facing) drawFacing(pen, [x, middle], facing, lookOf(faction).colour);
  // Conditions are pips until there is room to write them.
  pen.fillStyle = ink.dim;
  const pip = Math.max(scale * 0.06, 2);
  const pips = scale < conditionScale ? Math.min(conditions.length, 4) : 0;
  for (let index = 0; index < pips; index++) pen.fillRect(x + scale * 0.3, y - scale * 0.26 + index * pip * 1.5, pip, pip);
  const tallest = Math.max(0, ...Object.values(stacks));
  if (pips > 0 && tallest > 0 && scale >= printScale) write(pen, `×${tallest}`, [x + scale * 0.34, y + scale * 0.12], { colour: ink.text, size: 9 });
}

/**
 * A wedge at the edge of a piece points the way that it faces.
 * @param {Pen} pen
 * @param {Point} point
 * @param {string} facing
 * @param {string} colour
 */
function drawFacing(pen, [x, y], facing, colour) {
  const [q, r] = directions[facing];
  const angle = Math.atan2((r * Math.sqrt(3)) / 2, q + r / 2);
  pen.beginPath();
  for (const [turn, reach] of [[-0.32, 0.33], [0, 0.46], [0.32, 0.33]]) {
    pen.lineTo(x + Math.cos(angle + turn) * reach * camera.scale, y + Math.sin(angle + turn) * reach * camera.scale);
  }
  pen.closePath();
  stroke(pen, ink.outside, 2);
  pen.fillStyle = colour;
  pen.fill();
}

/**
 * Writes a name, and conditions. They go on after the lines, so that none covers them.
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Point} point
 */
export function drawCaption(pen, piece, [x, y]) {
  const { label, player } = piece;
  const { scale } = camera;
  if (scale < nameScale || (label.includes(' #') && scale < 1.4 * nameScale)) return;
  const size = Math.min(Math.max(scale * 0.16, 10), 14);
  const name = clipped(scale < 120 ? label.replace(/ #\d+$/, '') : label, scale / (size * 0.52));
  const top = y + scale * 0.31 + size * 0.7;
  write(pen, player ? `▸ ${name}` : name, [x, top], { colour: ink.text, size });
  if (scale >= conditionScale) write(pen, clipped(conditionsText(piece).join(', '), scale / 5.5), [x, top + size], { colour: ink.dim, size: 11 });
}

/**
 * @param {string} text
 * @param {number} room in letters
 */
function clipped(text, room) {
  const letters = [...text];
  return letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : text;
}

/**
 * @param {Pen} pen
 * @param {Point} top the middle of its top edge
 * @param {number} height
 * @param {number} share
 * @param {string} colour
 */
function drawBar(pen, [x, y], height, share, colour) {
  const width = camera.scale * 0.54;
  pen.fillStyle = ink.trough;
  pen.fillRect(x - width / 2, y, width, height);
  pen.fillStyle = colour;
  pen.fillRect(x - width / 2, y, width * Math.min(share, 1), height);
}

/**
 * @param {Pen} pen
 * @param {Point} point
 */
export function drawLocator(pen, [x, y]) {
  pen.beginPath();
  pen.arc(x, y, Math.max(camera.scale * 0.8, 8), 0, 2 * Math.PI);
  stroke(pen, ink.outside, 5);
  stroke(pen, ink.selection, 2);
}
