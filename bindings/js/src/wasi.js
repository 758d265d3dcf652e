// The little of WASI that Go's runtime needs to start: clocks, random bytes, and somewhere to say why it stopped.

const BAD_FILE = 8;
const NOT_SUPPORTED = 52;

/**
 * @param {WebAssembly.Module} module
 * @param {() => DataView} memory
 */
export function wasiFor(module, memory) {
  const decoder = new TextDecoder();
  let printed = '';
  /** @type {(count: number, size: number) => number} */
  const nothing = (count, size) => {
    memory().setUint32(count >>> 0, 0, true);
    memory().setUint32(size >>> 0, 0, true);
    return 0;
  };
  /** @type {Record<string, Function>} */
  const calls = {
    args_sizes_get: nothing,
    environ_sizes_get: nothing,
    sched_yield: () => 0,
    fd_prestat_get: () => BAD_FILE,
    /** @type {(clock: number, precision: bigint, time: number) => number} */
    clock_time_get(clock, _precision, time) {
      // The runtime takes a monotonic time of 0 for a broken clock.
      const milliseconds = clock === 0 ? Date.now() : performance.now() + 1;
      memory().setBigUint64(time >>> 0, BigInt(Math.round(milliseconds * 1e6)), true);
      return 0;
    },
    /** @type {(at: number, length: number) => number} */
    random_get(at, length) {
      crypto.getRandomValues(new Uint8Array(/** @type {ArrayBuffer} */ (memory().buffer), at >>> 0, length));
      return 0;
    },
    /** @type {(subscriptions: number, events: number, count: number, ready: number) => number} */
    poll_oneoff(_subscriptions, _events, _count, ready) {
      memory().setUint32(ready >>> 0, 0, true);
      return 0;
    },
    /** @type {(file: number, pieces: number, count: number, written: number) => number} */
    fd_write(_file, pieces, count, written) {
      const view = memory();
      let total = 0;
      for (let piece = pieces >>> 0; count-- > 0; piece += 8) {
        const length = view.getUint32(piece + 4, true);
        if (printed.length < 2000) printed += decoder.decode(new Uint8Array(view.buffer, view.getUint32(piece, true), length));
        total += length;
      }
      view.setUint32(written >>> 0, total, true);
      return 0;
    },
    proc_exit() {
      throw new Error(printed);
    },
  };
  return Object.fromEntries(WebAssembly.Module.imports(module).map(({ name }) => [name, calls[name] ?? (() => NOT_SUPPORTED)]));
}
