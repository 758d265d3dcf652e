// Characters: as dots from afar, and with bars, conditions and names from close by.

import { ink, lookOf } from '../palette.js';
import { camera, pointOf } from './camera.js';
import { between, stroke, write } from './pen.js';

/** @import { Board, Faction, Piece } from '../protocol.js' */
/** @import { Point } from './camera.js' */
/** @import { Pen } from './pen.js' */

/** The scales from which a dot has its faction's shape, and a piece its small print and its name. */
const shapeScale = 4;
const printScale = 34;
const nameScale = 44;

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
 * Draws a shape once, to be copied for each of thousands of dots.
 * @param {string} faction
 * @param {number} size in pixels
 * @param {string} [colour]
 */
function stamp(faction, size, colour) {
  const pixels = Math.ceil(size * devicePixelRatio);
  const sheet = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  drawShape(/** @type {Pen} */ (sheet.getContext('2d')), faction, [pixels / 2, pixels / 2], pixels / 2.05, colour);
  return sheet;
}

/**
 * The wounded are fainter, and those just struck are white.
 * @param {Pen} pen
 * @param {Board} board
 * @param {Faction[]} factions
 */
export function drawDots(pen, { dots = [], grain }, factions) {
  if (dots.length === 0) return;
  const size = Math.max(Math.min(camera.scale, 24) * grain * 0.88, 1.5);
  const colours = factions.flatMap(({ name }) => [lookOf(name).colour, ink.selection]);
  const stamps = camera.scale < shapeScale ? [] : colours.map((colour, index) => stamp(factions[index >> 1].name, size, colour));
  for (let index = 0; index < dots.length; index += 4) {
    const [x, y] = pointOf([dots[index], dots[index + 1]]);
    const look = 2 * dots[index + 2] + (dots[index + 3] >= 100 ? 1 : 0);
    pen.globalAlpha = 0.4 + 0.06 * (dots[index + 3] % 100);
    if (stamps.length > 0) {
      pen.drawImage(stamps[look], x - size / 2, y - size / 2, size, size);
    } else {
      pen.fillStyle = colours[look];
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  pen.globalAlpha = 1;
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
export function drawPiece(pen, piece, [x, y]) {
  const { scale } = camera;
  const bar = Math.max(Math.round(scale * 0.045), 2);
  drawShape(pen, piece.faction, [x, y - scale * 0.04], scale * (scale < printScale ? 0.3 : 0.25));
  drawBar(pen, [x, y + scale * 0.25], bar, piece.hp / piece.max_hp, piece.hp * 3 < piece.max_hp ? ink.low : ink.health);
  if (scale >= printScale) {
    drawBar(pen, [x, y + scale * 0.25 + bar + 1], Math.ceil(bar / 2), piece.stamina / (piece.max_stamina || 1), ink.stamina);
    write(pen, String(piece.hp), [x, y - scale * 0.035], { colour: ink.trough, size: Math.max(scale * 0.155, 8), bold: true, edge: false });
  }
  drawConditions(pen, piece.conditions ?? [], [x, y]);
}

/**
 * Names go on after everything else, so that no neighbour covers them.
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Point} point
 */
export function drawName(pen, { label, player }, [x, y]) {
  const { scale } = camera;
  const size = Math.min(Math.max(scale * 0.17, 10), 13);
  const letters = [...(scale < 100 ? label.replace(/ #\d+$/, '') : label)];
  const room = Math.floor(scale / (size * 0.54));
  if (scale < nameScale || (label.includes(' #') && scale < 1.4 * nameScale)) return;
  const text = letters.length > room ? `${letters.slice(0, room - 1).join('')}…` : letters.join('');
  write(pen, player ? `▸ ${text}` : text, [x, y - scale * 0.3 - size * 0.55], { colour: ink.text, size });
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
 * Conditions are written out where there is room, and are pips where there isn't.
 * @param {Pen} pen
 * @param {string[]} conditions
 * @param {Point} point
 */
function drawConditions(pen, conditions, [x, y]) {
  const { scale } = camera;
  if (scale >= 70 && conditions.length > 0) {
    const more = conditions.length > 1 ? ` +${conditions.length - 1}` : '';
    write(pen, conditions[0].slice(0, 14) + more, [x, y + scale * 0.35 + 7], { colour: ink.dim, size: 10 });
    return;
  }
  pen.fillStyle = ink.dim;
  const pip = Math.max(scale * 0.06, 2);
  for (let index = 0; index < Math.min(conditions.length, 4); index++) pen.fillRect(x + scale * 0.3, y - scale * 0.24 + index * pip * 1.5, pip, pip);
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
