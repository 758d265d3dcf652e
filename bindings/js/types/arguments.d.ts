/**
 * @param {number} value
 * @param {string} name
 */
export function int32(value: number, name: string): number;
/** @param {number | bigint | string} value */
export function seedOf(value: number | bigint | string): bigint;
/**
 * @param {string | ArrayBufferView | ArrayBuffer} value
 * @param {string} name
 * @returns {Uint8Array}
 */
export function bytesOf(value: string | ArrayBufferView | ArrayBuffer, name: string): Uint8Array;
/**
 * Text that will end in a zero.
 * @param {string} value
 * @param {string} name
 */
export function word(value: string, name: string): Uint8Array<ArrayBuffer>;
/** @param {readonly string[] | string} types */
export function eventTypes(types: readonly string[] | string): Uint8Array<ArrayBuffer>;
/**
 * @param {object} value
 * @param {string[]} known
 * @param {string} name
 */
export function onlyKeys(value: object, known: string[], name: string): void;
