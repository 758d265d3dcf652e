// Turns the mouse into gestures in the world's measure, and moves the camera.

/** @typedef {import('./camera.js').Point} Point */
/**
 * @typedef {object} Gestures
 * @property {(at: Point) => void} [hover]
 * @property {(at: Point, adding: boolean) => void} [click]
 * @property {(from: Point, to: Point) => void} [drag]
 * @property {(from: Point, to: Point, adding: boolean) => void} [drop]
 * @property {(at: Point, shifted: boolean) => void} [order]
 */

const DRAG_PIXELS = 5;

/** @type {Record<string, [number, number]>} */
const arrowKeys = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class Pointer {
  /** @type {Gestures} of the present screen */
  gestures = {};
  /** @type {{button: number, pixel: Point, from: Point, dragged: boolean} | undefined} */
  #press;

  /**
   * @param {HTMLElement} surface
   * @param {import('./camera.js').Camera} camera
   */
  constructor(surface, camera) {
    /** @param {MouseEvent} event */
    const pixelOf = ({ offsetX, offsetY }) => ({ x: offsetX * camera.density, y: offsetY * camera.density });
    surface.addEventListener('contextmenu', (event) => event.preventDefault());
    surface.addEventListener('wheel', (event) => {
      event.preventDefault();
      camera.zoom(Math.exp(-event.deltaY / (event.deltaMode === 0 ? 450 : 15)), pixelOf(event));
    }, { passive: false });
    surface.addEventListener('pointerdown', (event) => {
      surface.setPointerCapture(event.pointerId);
      const button = event.button === 0 && event.ctrlKey ? 2 : event.button;
      this.#press = { button, pixel: pixelOf(event), from: camera.toWorld(pixelOf(event)), dragged: false };
    });
    surface.addEventListener('pointermove', (event) => {
      const [press, pixel] = [this.#press, pixelOf(event)];
      this.gestures.hover?.(camera.toWorld(pixel));
      if (!press) return;
      press.dragged ||= Math.hypot(pixel.x - press.pixel.x, pixel.y - press.pixel.y) > DRAG_PIXELS * camera.density;
      if (!press.dragged) return;
      if (press.button === 0) this.gestures.drag?.(press.from, camera.toWorld(pixel));
      else camera.pan(pixel.x - press.pixel.x, pixel.y - press.pixel.y);
      press.pixel = pixel;
    });
    surface.addEventListener('pointerup', (event) => {
      const [press, at] = [this.#press, camera.toWorld(pixelOf(event))];
      this.#press = undefined;
      if (press?.button === 0 && press.dragged) this.gestures.drop?.(press.from, at, event.shiftKey);
      else if (press?.button === 0) this.gestures.click?.(at, event.shiftKey);
      else if (press?.button === 2 && !press.dragged) this.gestures.order?.(at, event.shiftKey);
    });
    addEventListener('keydown', ({ key }) => {
      if (key in arrowKeys) camera.pan(arrowKeys[key][0] * 60 * camera.density, arrowKeys[key][1] * 60 * camera.density);
    });
  }
}
