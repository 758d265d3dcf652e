/** @typedef {typeof import('./worker.js').calls} Calls */

/** The page's end of the worker. */
export class Simulation {
  #worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  /** @type {Map<number, {resolve: (result: any) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #calls = 0;

  /**
   * @param {(frame: import('./session.js').Frame) => void} onFrame
   * @param {(message: string) => void} onFault
   */
  constructor(onFrame, onFault) {
    this.#worker.addEventListener('error', ({ message }) => onFault(message ?? "The worker didn't start."));
    this.#worker.addEventListener('message', ({ data: { frame, id, result, error } }) => {
      if (frame) onFrame(frame);
      else if (error) this.#waiting.get(id)?.reject(new Error(error));
      else this.#waiting.get(id)?.resolve(result);
      this.#waiting.delete(id);
    });
  }

  /**
   * @template {keyof Calls} Name
   * @param {Name} name
   * @param {Parameters<Calls[Name]>} values
   * @returns {Promise<Awaited<ReturnType<Calls[Name]>>>}
   */
  call(name, ...values) {
    return new Promise((resolve, reject) => {
      this.#waiting.set(++this.#calls, { resolve, reject });
      this.#worker.postMessage({ id: this.#calls, name, values });
    });
  }
}
