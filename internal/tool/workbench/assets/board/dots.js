// Characters from afar. The wounded are fainter, and those just struck are white.

import { ink, lookOf } from '../palette.js';
import { camera, pointOf } from './camera.js';
import { drawShape } from './pieces.js';

/** @import { Board, Faction } from '../protocol.js' */
/** @import { Pen } from './pen.js' */

/** From this size in pixels, a dot has its faction's shape. */
const shapeSize = 3.5;

/** Thousands of dots are drawn once for each frame and camera, and copied for as long as those stay. */
const layer = { canvas: document.createElement('canvas'), dots: /** @type {number[]} */ ([]), camera: '' };

/**
 * @param {Pen} pen
 * @param {Board} board
 * @param {Faction[]} factions
 */
export function drawDots(pen, { dots, grain }, factions) {
  if (!dots) return;
  const seenFrom = JSON.stringify([camera, devicePixelRatio]);
  if (layer.dots !== dots || layer.camera !== seenFrom) {
    Object.assign(layer, { dots, camera: seenFrom });
    Object.assign(layer.canvas, { width: pen.canvas.width, height: pen.canvas.height });
    const layerPen = /** @type {Pen} */ (layer.canvas.getContext('2d'));
    layerPen.scale(devicePixelRatio, devicePixelRatio);
    // A few characters on a vast board are drawn larger than their hexes.
    const least = Math.min(Math.max(40 / Math.sqrt(dots.length / 4), 1.5), 10);
    paint(layerPen, dots, factions, Math.max(Math.min(camera.scale, 24) * grain * 0.88, least));
  }
  pen.drawImage(layer.canvas, 0, 0, camera.width, camera.height);
}

/**
 * Sets the pen only where a dot differs from the one before, as that costs more than drawing it.
 * @param {Pen} pen
 * @param {number[]} dots
 * @param {Faction[]} factions
 * @param {number} size in pixels
 */
function paint(pen, dots, factions, size) {
  const colours = factions.flatMap(({ name }) => [lookOf(name).colour, ink.selection]);
  const stamps = size < shapeSize ? [] : colours.map((colour, index) => stamp(factions[index >> 1].name, size, colour));
  let [look, state] = [-1, -1];
  for (let index = 0; index < dots.length; index += 4) {
    const [x, y] = pointOf([dots[index], dots[index + 1]]);
    if (look >> 1 !== dots[index + 2] || state !== dots[index + 3]) {
      state = dots[index + 3];
      look = 2 * dots[index + 2] + (state >= 100 ? 1 : 0);
      pen.globalAlpha = 0.4 + 0.06 * (state % 100);
      pen.fillStyle = colours[look];
    }
    if (stamps.length > 0) pen.drawImage(stamps[look], x - size / 2, y - size / 2, size, size);
    else pen.fillRect(x - size / 2, y - size / 2, size, size);
  }
}

/**
 * @param {string} faction
 * @param {number} size in pixels
 * @param {string} colour
 */
function stamp(faction, size, colour) {
  const pixels = Math.ceil(size * devicePixelRatio);
  const sheet = Object.assign(document.createElement('canvas'), { width: pixels, height: pixels });
  drawShape(/** @type {Pen} */ (sheet.getContext('2d')), faction, [pixels / 2, pixels / 2], pixels / 2.05, colour);
  return sheet;
}
