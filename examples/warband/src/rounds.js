// The five battles: their ground, and the enemy on it.

export const COLUMNS = 160;
export const ROWS = 124;
/** The rows of a company at full strength. */
export const RANKS = 18;
/** The player deploys in the columns before this, and the enemy in as many at the far side. */
export const FRONT = 50;

/**
 * @typedef {object} Round
 * @property {string} name
 * @property {string} story
 * @property {number} gold paid before it
 * @property {string[]} lanes the enemy's companies from north to south, each lane from its front, by their initials
 * @property {number} rank of the enemy's companies
 * @property {number} waits ticks before the enemy marches, if nobody comes near
 * @property {boolean} [sorcerer] the enemy has the meteor too
 * @property {(column: number, row: number) => string} ground a symbol of the map
 */

/**
 * Smooth noise from 0 to 1, in patches of some size.
 * @param {number} seed
 * @param {number} size
 * @param {number} column
 * @param {number} row
 */
export function noise(seed, size, column, row) {
  /** @type {(x: number, y: number) => number} */
  const corner = (x, y) => {
    const mixed = Math.imul(x * 7919 + y * 104729 + seed * 1299709, 0x9e3779b1);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
  /** @type {(from: number, to: number, share: number) => number} */
  const blend = (from, to, share) => from + (to - from) * share * share * (3 - 2 * share);
  const [x, y] = [Math.floor(column / size), Math.floor(row / size)];
  const [across, down] = [column / size - x, row / size - y];
  return blend(blend(corner(x, y), corner(x + 1, y), across), blend(corner(x, y + 1), corner(x + 1, y + 1), across), down);
}

/** @type {(seed: number, woods: number, hills: number) => Round['ground']} */
const country = (seed, woods, hills) => (column, row) => {
  const rough = (noise(seed + 2, 5, column, row) - 0.5) * 0.18;
  if (noise(seed, 19, column, row) + rough > 1 - woods) return 'f';
  return noise(seed + 1, 23, column, row) + rough > 1 - hills ? 'h' : '.';
};

/** @type {(land: Round['ground'], fords: number[]) => Round['ground']} */
const river = (land, fords) => (column, row) => {
  const middle = COLUMNS / 2 + 22 * (noise(5, 30, 0, row) - 0.5);
  if (Math.abs(column - middle) > 2 + 2 * noise(6, 9, 0, row)) return land(column, row);
  return fords.some((ford) => Math.abs(row - ford) <= 9) ? 's' : 'w';
};

/** @type {(land: Round['ground'], gates: number[]) => Round['ground']} */
const rampart = (land, gates) => (column, row) => {
  const fromGate = Math.min(...gates.map((gate) => Math.abs(row - gate)));
  const thickness = fromGate <= 11 ? 2 : 0;
  return fromGate > 7 && column >= 103 - thickness && column <= 104 + thickness ? '#' : land(column, row);
};

/** @type {Round[]} */
export const rounds = [
  {
    name: 'Harrow Meadow', gold: 1150, rank: 0, waits: 10, ground: country(3, 0.2, 0.22),
    story: 'Raiders are crossing the meadow. Meet them with a firm line, and archers behind it.',
    lanes: ['r', 'ss', 'pa', 'sa', 'ps', 's'],
  },
  {
    name: 'The Three Fords', gold: 750, rank: 0, waits: 25, ground: river(country(11, 0.2, 0.15), [20, 62, 104]),
    story: 'Whoever is caught wading fights badly. Hold the near bank.',
    lanes: ['ssa', 'pr', 'ssa', 'psa', 'sr', 'ps'],
  },
  {
    name: 'Blackwood', gold: 900, rank: 1, waits: 10, ground: country(24, 0.47, 0.1),
    story: 'Trees stop arrows and horses alike, and something large lives here.',
    lanes: ['os', 'sp', 'osa', 'psh', 'osa', 'sp'],
  },
  {
    name: 'The Burning Downs', gold: 1100, rank: 2, waits: 5, sorcerer: true, ground: country(31, 0.08, 0.4),
    story: 'Their riders hunt your archers, and their sorcerer marks where his fire will fall. Step aside.',
    lanes: ['rrs', 'psa', 'osah', 'psa', 'osa', 'rrs'],
  },
  {
    name: 'The Red Gate', gold: 1200, rank: 2, waits: 400, sorcerer: true, ground: rampart(country(40, 0.16, 0.2), [24, 62, 100]),
    story: 'They wait behind their wall. Force a gate, or let a meteor make a new one.',
    lanes: ['psa', 'opah', 'psa', 'opah', 'psa', 'osr'],
  },
];

/** @param {Round} round */
export function mapOf(round) {
  return Array.from({ length: ROWS }, (_, row) => Array.from({ length: COLUMNS }, (_each, column) => round.ground(column, row)).join('')).join('\n');
}

/**
 * The map is laid out in rows, of which the odd ones are shifted.
 * @param {number} column
 * @param {number} row
 * @returns {import('fray').Hex}
 */
export function hexOf(column, row) {
  return [column - (row >> 1), row];
}

/** @param {import('fray').Hex} hex */
export function cellOf([q, r]) {
  return { column: q + (r >> 1), row: r };
}
