/**
 * The number of steps between two hexes on an open board.
 * @param {Hex} from
 * @param {Hex} to
 */
export function hexDistance([fromQ, fromR]: Hex, [toQ, toR]: Hex): number;
/**
 * The centre of a hex on a screen where y grows downwards. Hexes have a point at the top.
 * @param {Hex} hex
 * @param {number} [size] from a hex's centre to a corner
 * @returns {[x: number, y: number]}
 */
export function hexToPixel([q, r]: Hex, size?: number): [x: number, y: number];
/**
 * The hex that holds a point of that screen.
 * @param {number} x
 * @param {number} y
 * @param {number} [size]
 * @returns {Hex}
 */
export function hexAtPixel(x: number, y: number, size?: number): Hex;
export type Hex = import("../shapes.js").Hex;
