/** @typedef {import('../shapes.js').Hex} Hex */

const ROOT_THREE = Math.sqrt(3);

/**
 * The number of steps between two hexes on an open board.
 * @param {Hex} from
 * @param {Hex} to
 */
export function hexDistance([fromQ, fromR], [toQ, toR]) {
  const q = toQ - fromQ;
  const r = toR - fromR;
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

/**
 * The centre of a hex on a screen where y grows downwards. Hexes have a point at the top.
 * @param {Hex} hex
 * @param {number} [size] from a hex's centre to a corner
 * @returns {[x: number, y: number]}
 */
export function hexToPixel([q, r], size = 1) {
  return [size * ROOT_THREE * (q + r / 2), size * 1.5 * r];
}

/**
 * The hex that holds a point of that screen.
 * @param {number} x
 * @param {number} y
 * @param {number} [size]
 * @returns {Hex}
 */
export function hexAtPixel(x, y, size = 1) {
  const r = y / size / 1.5;
  const q = x / size / ROOT_THREE - r / 2;
  const exact = [q, r, -q - r];
  const rounded = exact.map(Math.round);
  const errors = exact.map((value, axis) => Math.abs(value - rounded[axis]));
  rounded[errors.indexOf(Math.max(...errors))] -= rounded[0] + rounded[1] + rounded[2];
  return [rounded[0] + 0, rounded[1] + 0]; // Adding 0 turns -0 into 0.
}
