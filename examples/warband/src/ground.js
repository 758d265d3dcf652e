// The ground is painted once, onto a picture that changed hexes and the fallen are then added to.

import { hexToPixel } from 'fray';
import { HEIGHT, MARGIN, WIDTH } from './camera.js';
import { cellOf, noise } from './rounds.js';

const DETAIL = 10; // pixels to a hex's radius

/** @type {Record<string, [hue: number, saturation: number, lightness: number]>} */
const colours = {
  '.': [82, 24, 37], '#': [35, 7, 62], forest: [120, 25, 24], hill: [52, 27, 46],
  water: [203, 42, 33], ford: [184, 24, 45], fire: [22, 92, 48], ash: [30, 8, 21],
};

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
}

export class Ground {
  #picture = Object.assign(document.createElement('canvas'), { width: (WIDTH + 2 * MARGIN) * DETAIL, height: (HEIGHT + 2 * MARGIN) * DETAIL });
  #pen = penOf(this.#picture);
  #screen;
  #camera;
  #shown = -1;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import('./camera.js').Camera} camera
   */
  constructor(canvas, camera) {
    this.#screen = penOf(canvas);
    this.#camera = camera;
    this.#pen.setTransform(DETAIL, 0, 0, DETAIL, MARGIN * DETAIL, MARGIN * DETAIL);
  }

  /** @param {import('fray').Records<import('fray').GroundRecord>} ground */
  reset({ data, stride, offsets, names }) {
    for (let at = 0; at < data.length; at += stride) {
      paintHex(this.#pen, [data[at + offsets.q], data[at + offsets.r]], data[at + offsets.wall] ? '#' : names[data[at + offsets.terrain]] || '.');
    }
    this.#shown = -1;
  }

  /** @param {import('fray').Hex} hex @param {string} terrain */
  change(hex, terrain) {
    for (const pen of [this.#pen, this.#screen]) paintHex(pen, hex, terrain);
  }

  /** @param {number} x @param {number} y */
  stain(x, y) {
    for (const pen of [this.#pen, this.#screen]) {
      pen.fillStyle = 'rgb(48 22 14 / 30%)';
      pen.beginPath();
      pen.ellipse(x, y, 0.75, 0.4, x * y, 0, 2 * Math.PI);
      pen.fill();
    }
  }

  draw() {
    if (this.#shown === this.#camera.version) return;
    this.#shown = this.#camera.version;
    this.#screen.reset();
    this.#camera.aim(this.#screen);
    this.#screen.drawImage(this.#picture, -MARGIN, -MARGIN, this.#picture.width / DETAIL, this.#picture.height / DETAIL);
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {import('fray').Hex} hex
 * @param {string} terrain
 */
function paintHex(pen, hex, terrain) {
  const [x, y] = hexToPixel(hex);
  const { column, row } = cellOf(hex);
  const [hue, saturation, lightness] = colours[terrain];
  const grain = noise(1, 1, column, row) - 0.5;
  const shade = lightness + 2.5 * grain + 6 * (noise(2, 11, column, row) - 0.5);
  pen.fillStyle = `hsl(${hue + (terrain === 'fire' ? 36 : 6) * grain} ${saturation}% ${shade}%)`;
  pen.beginPath();
  for (let corner = 0; corner < 6; corner++) pen.lineTo(x + 1.05 * Math.sin(corner * Math.PI / 3), y + 1.05 * Math.cos(corner * Math.PI / 3));
  pen.fill();
  if (terrain === 'forest' && grain > -0.25) {
    pen.fillStyle = `hsl(${hue + 30 * grain} 32% ${shade - 7}%)`;
    pen.beginPath();
    pen.moveTo(x, y - 0.85);
    pen.lineTo(x + 0.6, y + 0.55);
    pen.lineTo(x - 0.6, y + 0.55);
    pen.fill();
  } else if (terrain === 'hill' && grain > 0.3) {
    pen.strokeStyle = `hsl(${hue} ${saturation}% ${shade - 9}%)`;
    pen.lineWidth = 0.16;
    pen.beginPath();
    pen.arc(x, y + 0.45, 0.7, 1.15 * Math.PI, 1.85 * Math.PI);
    pen.stroke();
  }
}
