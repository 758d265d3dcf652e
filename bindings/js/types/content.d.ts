/**
 * A content file: YAML or JSON as text or bytes, or the object that such JSON would give.
 * @typedef {string | Uint8Array | ArrayBuffer | Record<string, unknown>} File
 */
/**
 * Values by dotted path, such as `{'skills.thrust.damage': 25}`.
 * @typedef {Record<string, unknown>} Overrides
 */
/** @param {File} file */
export function fileBytes(file: File): Uint8Array<ArrayBufferLike>;
/** Rules and a scenario, loaded and checked. It never changes, and any number of battles can share it. */
export class Content extends Handle {
    /**
     * Loads a file. If it has mistakes, the error's `problems` lists them.
     * @param {File} file
     * @param {{name?: string, includes?: Record<string, File>, overrides?: Overrides}} [options]
     *   its name in errors, and the files that it includes, by relative path
     */
    static create(file: File, options?: {
        name?: string;
        includes?: Record<string, File>;
        overrides?: Overrides;
    }): Promise<Content>;
    /**
     * Loads a stock scenario, such as `duel` or `armies`.
     * @param {string} name
     * @param {{overrides?: Overrides}} [options]
     */
    static stock(name: string, options?: {
        overrides?: Overrides;
    }): Promise<Content>;
    /** Identifies all that can change the play of a battle, but for the seed, in 16 hex digits. */
    fingerprint(): string;
    /**
     * What is legal but surely wrong.
     * @returns {import('./error.js').Problem[]}
     */
    warnings(): import("./error.js").Problem[];
    /**
     * The whole content as one file, with the stock, includes and overrides merged in.
     * @returns {Record<string, any>}
     */
    scenario(): Record<string, any>;
}
/**
 * A content file: YAML or JSON as text or bytes, or the object that such JSON would give.
 */
export type File = string | Uint8Array | ArrayBuffer | Record<string, unknown>;
/**
 * Values by dotted path, such as `{'skills.thrust.damage': 25}`.
 */
export type Overrides = Record<string, unknown>;
import { Handle } from './handle.js';
