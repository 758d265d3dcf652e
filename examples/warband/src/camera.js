import { hexToPixel } from 'fray';
import { COLUMNS, ROWS, hexOf } from './rounds.js';

/** @typedef {{x: number, y: number}} Point */

/** The world is measured in hexes' radii, and begins at the middle of the first hex. */
export const [WIDTH, HEIGHT] = hexToPixel(hexOf(COLUMNS - 1, ROWS - 1));
export const MARGIN = 2;
const CLOSEST = 22;
const MOST_PIXELS = 1_800_000;

/** Turns the world into a canvas's pixels: `x * scale + left`. */
export class Camera {
  width = 1;
  height = 1;
  /** The canvas's pixels to one of the page's. A large screen gets fewer than it has, to bound the cost of a frame. */
  density = 1;
  scale = 0;
  left = 0;
  top = 0;
  /** It goes up with each change of view. */
  version = 0;

  /** @param {number} width on the page @param {number} height */
  resize(width, height) {
    const whole = this.scale <= this.#widest();
    this.density = Math.min(devicePixelRatio, 2, Math.sqrt(MOST_PIXELS / (width * height)));
    [this.width, this.height] = [width, height].map((side) => Math.max(Math.round(side * this.density), 1));
    this.zoom(whole ? 0 : 1, { x: 0, y: 0 });
  }

  /** @param {number} factor @param {Point} around a pixel, which stays put */
  zoom(factor, around) {
    const scale = Math.max(Math.min(this.scale * factor, CLOSEST * this.density), this.#widest());
    const grown = scale / (this.scale || scale);
    this.scale = scale;
    this.pan((around.x - this.left) * (1 - grown), (around.y - this.top) * (1 - grown));
  }

  /** @param {number} across @param {number} down */
  pan(across, down) {
    /** @type {(wanted: number, screen: number, world: number) => number} */
    const within = (wanted, screen, world) => {
      const least = screen - (world + MARGIN) * this.scale;
      return least > MARGIN * this.scale ? (screen - world * this.scale) / 2 : Math.min(Math.max(wanted, least), MARGIN * this.scale);
    };
    this.left = within(this.left + across, this.width, WIDTH);
    this.top = within(this.top + down, this.height, HEIGHT);
    this.version++;
  }

  /** @param {Point} pixel */
  toWorld({ x, y }) {
    return { x: (x - this.left) / this.scale, y: (y - this.top) / this.scale };
  }

  /**
   * Makes a canvas draw in the world's measure.
   * @param {CanvasRenderingContext2D} pen
   */
  aim(pen) {
    pen.setTransform(this.scale, 0, 0, this.scale, this.left, this.top);
  }

  #widest() {
    return Math.min(this.width / (WIDTH + 2 * MARGIN), this.height / (HEIGHT + 2 * MARGIN));
  }
}
