// WebAssembly would take any value and quietly turn it into some integer, so each is checked here first.

import { badArgument } from './error.js';

const encoder = new TextEncoder();

/**
 * @param {number} value
 * @param {string} name
 */
export function int32(value, name) {
  if (typeof value !== 'number' || (value | 0) !== value) throw badArgument(`${name} must be a whole number of 32 bits, not ${String(value)}`);
  return value;
}

/** @param {number | bigint | string} value */
export function seedOf(value) {
  const exact = typeof value === 'bigint' || Number.isSafeInteger(value) || (typeof value === 'string' && /^\d+$/.test(value));
  if (!exact || BigInt.asUintN(64, BigInt(value)) !== BigInt(value)) {
    throw badArgument(`a seed is a whole number from 0 to 2^64 - 1, and a BigInt or text if it is 2^53 or more, not ${String(value)}`);
  }
  return BigInt(value);
}

/**
 * @param {string | ArrayBufferView | ArrayBuffer} value
 * @param {string} name
 * @returns {Uint8Array}
 */
export function bytesOf(value, name) {
  if (typeof value === 'string') return encoder.encode(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  throw badArgument(`${name} must be text or bytes`);
}

/**
 * Text that will end in a zero.
 * @param {string} value
 * @param {string} name
 */
export function word(value, name) {
  if (typeof value !== 'string' || value.includes('\0')) throw badArgument(`${name} must be text, without the character U+0000`);
  return encoder.encode(value);
}

/** @param {readonly string[] | string} types */
export function eventTypes(types) {
  return word(Array.isArray(types) ? types.join(' ') : /** @type {string} */ (types), 'events');
}

/**
 * @param {object} value
 * @param {string[]} known
 * @param {string} name
 */
export function onlyKeys(value, known, name) {
  if (typeof value !== 'object' || value === null) throw badArgument(`${name} must be an object`);
  const unknown = Object.keys(value).find((key) => !known.includes(key));
  if (unknown !== undefined) throw badArgument(`${name} can have ${known.join(', ')}, but not ${unknown}`);
}
