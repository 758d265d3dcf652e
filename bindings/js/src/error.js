/**
 * A mistake in content, or a warning.
 * @typedef {{file: string, line: number, column: number, field: string, cause: string, source: string}} Problem
 */

/** The statuses of fray.h, by number. */
const codes = /** @type {const} */ ([
  'ok', 'bad_argument', 'bad_handle', 'short_buffer', 'bad_content', 'bad_data',
  'refused', 'busy', 'desync', 'callback_failed', 'internal',
]);

export const OK = 0;
export const BAD_ARGUMENT = 1;
export const SHORT_BUFFER = 3;
export const REFUSED = 6;
export const INTERNAL = 10;

/** What a call into Fray throws. */
export class FrayError extends Error {
  /**
   * @param {{status: number, message: string, reason?: string, problems?: Problem[], tick?: number}} failure
   * @param {ErrorOptions} [options]
   */
  constructor({ status, message, reason, problems = [], tick }, options) {
    super(message, options);
    this.name = 'FrayError';
    /** The kind of failure. */
    this.code = codes[status];
    /** Why a command was refused, such as `no_stamina`. */
    this.reason = reason;
    /** The mistakes in content, in file order. */
    this.problems = problems;
    /** The first tick at which a replay differs. */
    this.tick = tick;
  }
}

/** @param {string} message */
export function badArgument(message) {
  return new FrayError({ status: BAD_ARGUMENT, message });
}
