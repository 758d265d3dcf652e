export { Battle } from './battle.js';
export { Content } from './content.js';
export { load } from './engine.js';
export { FrayError } from './error.js';
export { hexAtPixel, hexDistance, hexToPixel } from './hex.js';
export { ONE, Records } from './records.js';
export { Checkpoint, Replay } from './storage.js';

/** @typedef {import('./options.js').Options} Options */
/** @typedef {import('./options.js').System} System */
/** @typedef {import('./records.js').CharacterRecord} CharacterRecord */
/** @typedef {import('./records.js').CardRecord} CardRecord */
/** @typedef {import('./records.js').EngagementRecord} EngagementRecord */
/** @typedef {import('./records.js').EventRecord} EventRecord */
/** @typedef {import('./records.js').GroundRecord} GroundRecord */
/** @typedef {import('../shapes.js').Answers} Answers */
/** @typedef {import('../shapes.js').Command} Command */
/** @typedef {import('../shapes.js').Details} Details */
/** @typedef {import('../shapes.js').EventType} EventType */
/** @typedef {import('../shapes.js').Explanation} Explanation */
/** @typedef {import('../shapes.js').Hex} Hex */
/** @typedef {import('../shapes.js').Preview} Preview */
/** @typedef {import('../shapes.js').Result} Result */
