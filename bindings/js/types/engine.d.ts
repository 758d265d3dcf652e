/**
 * Loads the WebAssembly module, once. Whatever needs it does this by itself, so call it only to load early,
 * or to say where fray.wasm is. All battles of a page, a worker or a process share the module.
 * @param {Source} [source]
 * @returns {Promise<void>}
 */
export function load(source?: Source): Promise<void>;
/** @param {Source} [source] */
export function sharedEngine(source?: Source): Promise<Engine>;
/** @type {{read: (url: URL) => Promise<Response | Uint8Array>}} */
export const host: {
    read: (url: URL) => Promise<Response | Uint8Array>;
};
/** One instance of the module, and the conventions of fray.h. Pointers and sizes in its memory take 8 bytes. */
export class Engine {
    /** @param {WebAssembly.Module} module */
    static start(module: WebAssembly.Module): Promise<Engine>;
    /** Where a call writes its small results. */
    scalars: number;
    /**
     * Runs a system of the battle that is stepping.
     * @type {(system: number) => number}
     */
    update: (system: number) => number;
    /** Any call may grow the memory, which detaches every view of it. So never keep this across one. */
    get memory(): DataView<ArrayBuffer>;
    /**
     * Returns a function's status.
     * @param {string} name
     * @param {...Argument} values
     * @returns {number}
     */
    call(name: string, ...values: Argument[]): number;
    /** Whether a trap, such as running out of memory, has ended this instance. */
    get stopped(): boolean;
    /** @param {number} status */
    check(status: number): void;
    /**
     * Calls a function whose last parameter receives a handle or a hash.
     * @param {string} name
     * @param {...Argument} values
     */
    uint64(name: string, ...values: Argument[]): bigint;
    /**
     * @param {string} name
     * @param {...Argument} values
     */
    int32(name: string, ...values: Argument[]): number;
    /**
     * Calls a function that fills a buffer, with more room if it needs it. The view lasts until the next call.
     * @param {number} unit the bytes in one item
     * @param {(at: number, capacity: number, count: number) => number} fill
     */
    filled(unit: number, fill: (at: number, capacity: number, count: number) => number): Uint8Array<ArrayBuffer>;
    /**
     * @param {string} name
     * @param {...Argument} values
     */
    bytes(name: string, ...values: Argument[]): Uint8Array<ArrayBuffer>;
    /**
     * @param {string} name
     * @param {...Argument} values
     */
    text(name: string, ...values: Argument[]): string;
    /**
     * @param {string} name
     * @param {...Argument} values
     * @returns {any}
     */
    json(name: string, ...values: Argument[]): any;
    /**
     * Runs some work with a function that copies bytes into the module, follows them with a zero, and returns their address.
     * @template T
     * @param {(place: (bytes: Uint8Array) => number) => T} work
     */
    lending<T>(work: (place: (bytes: Uint8Array) => number) => T): T;
    #private;
}
export type Argument = number | bigint;
export type Source = URL | string | Response | PromiseLike<Response> | ArrayBuffer | Uint8Array | WebAssembly.Module;
