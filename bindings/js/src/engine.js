import { FrayError, INTERNAL, OK, SHORT_BUFFER } from './error.js';
import { wasiFor } from './wasi.js';

/** @typedef {number | bigint} Argument */
/** @typedef {URL | string | Response | PromiseLike<Response> | ArrayBuffer | Uint8Array | WebAssembly.Module} Source */

const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
const SCALAR_BYTES = 64;

/** @type {{read: (url: URL) => Promise<Response | Uint8Array>}} */
export const host = { read: (url) => fetch(url) };

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Promise<Engine> | undefined} */
let started;

/**
 * Loads the WebAssembly module, once. Whatever needs it does this by itself, so call it only to load early,
 * or to say where fray.wasm is. All battles of a page, a worker or a process share the module.
 * @param {Source} [source]
 * @returns {Promise<void>}
 */
export async function load(source) {
  await sharedEngine(source);
}

/** @param {Source} [source] */
export function sharedEngine(source) {
  compiled ??= compile(source ?? new URL('../fray.wasm', import.meta.url));
  started ??= compiled.then(Engine.start).catch((cause) => {
    compiled = started = undefined;
    throw new Error(`fray.wasm didn't load: ${cause.message}`, { cause });
  });
  return started;
}

/** @param {Source} source */
async function compile(source) {
  if (source instanceof WebAssembly.Module) return source;
  const read = await (typeof source === 'string' || source instanceof URL ? host.read(new URL(source, globalThis.location?.href)) : source);
  if (!(read instanceof Response)) return WebAssembly.compile(/** @type {BufferSource} */ (read));
  if (!read.ok) throw new Error(`${read.url} has the status ${read.status}`);
  return WebAssembly.compile(await read.arrayBuffer());
}

/** One instance of the module, and the conventions of fray.h. Pointers and sizes in its memory take 8 bytes. */
export class Engine {
  /** @type {Record<string, any>} */
  #exports = {};
  #view = new DataView(new ArrayBuffer(0));
  #room = 0;
  #roomSize = 0;
  /** @type {FrayError | undefined} */
  #fault;
  /** Where a call writes its small results. */
  scalars = 0;
  /**
   * Runs a system of the battle that is stepping.
   * @type {(system: number) => number}
   */
  update = () => 1;

  /** @param {WebAssembly.Module} module */
  static async start(module) {
    const engine = new Engine();
    const instance = await WebAssembly.instantiate(module, {
      wasi_snapshot_preview1: wasiFor(module, () => engine.memory),
      fray: { update: (/** @type {number} */ callback) => engine.update(callback - 1) },
    });
    engine.#exports = instance.exports;
    engine.call('_initialize');
    engine.scalars = engine.#borrow(SCALAR_BYTES);
    return engine;
  }

  /** Any call may grow the memory, which detaches every view of it. So never keep this across one. */
  get memory() {
    const { buffer } = this.#exports.memory;
    if (this.#view.buffer !== buffer) this.#view = new DataView(buffer);
    return this.#view;
  }

  /**
   * Returns a function's status.
   * @param {string} name
   * @param {...Argument} values
   * @returns {number}
   */
  call(name, ...values) {
    if (this.#fault) throw this.#fault;
    try {
      return this.#exports[name](...values);
    } catch (cause) {
      // Go's runtime can't go on from here. The next battle gets a fresh instance.
      if (!this.#fault) started = undefined;
      this.#fault ??= new FrayError({ status: INTERNAL, message: `the engine has stopped, and all that it held is lost: ${cause}` }, { cause });
      throw this.#fault;
    }
  }

  /** Whether a trap, such as running out of memory, has ended this instance. */
  get stopped() {
    return this.#fault !== undefined;
  }

  /** @param {number} status */
  check(status) {
    if (status !== OK) throw new FrayError(this.json('fray_error_json'));
  }

  /**
   * Calls a function whose last parameter receives a handle or a hash.
   * @param {string} name
   * @param {...Argument} values
   */
  uint64(name, ...values) {
    this.check(this.call(name, ...values, this.scalars));
    return this.memory.getBigUint64(this.scalars, true);
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  int32(name, ...values) {
    this.check(this.call(name, ...values, this.scalars));
    return this.memory.getInt32(this.scalars, true);
  }

  /**
   * Calls a function that fills a buffer, with more room if it needs it. The view lasts until the next call.
   * @param {number} unit the bytes in one item
   * @param {(at: number, capacity: number, count: number) => number} fill
   */
  filled(unit, fill) {
    for (;;) {
      const status = fill(this.#room, Math.floor(this.#roomSize / unit), this.scalars);
      const length = this.memory.getUint32(this.scalars, true) * unit;
      if (status !== SHORT_BUFFER) {
        this.check(status);
        return new Uint8Array(this.memory.buffer, this.#room, length);
      }
      this.call('fray_give_back', this.#room);
      this.#roomSize = Math.max(Math.ceil(length * 1.25) + 1, 1 << 16);
      this.#room = this.#borrow(this.#roomSize);
    }
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  bytes(name, ...values) {
    return this.filled(1, (...buffer) => this.call(name, ...values, ...buffer));
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   */
  text(name, ...values) {
    return decoder.decode(this.bytes(name, ...values));
  }

  /**
   * @param {string} name
   * @param {...Argument} values
   * @returns {any}
   */
  json(name, ...values) {
    return JSON.parse(this.text(name, ...values));
  }

  /**
   * Runs some work with a function that copies bytes into the module, follows them with a zero, and returns their address.
   * @template T
   * @param {(place: (bytes: Uint8Array) => number) => T} work
   */
  lending(work) {
    /** @type {number[]} */
    const borrowed = [];
    try {
      return work((bytes) => {
        const at = this.#borrow(bytes.length + 1);
        borrowed.push(at);
        new Uint8Array(this.memory.buffer).set(bytes, at);
        return at;
      });
    } finally {
      for (const at of borrowed) this.call('fray_give_back', at);
    }
  }

  /** @param {number} size */
  #borrow(size) {
    return this.call('fray_borrow', size) >>> 0;
  }
}
