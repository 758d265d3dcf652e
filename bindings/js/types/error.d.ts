/** @param {string} message */
export function badArgument(message: string): FrayError;
export const OK: 0;
export const BAD_ARGUMENT: 1;
export const SHORT_BUFFER: 3;
export const REFUSED: 6;
export const INTERNAL: 10;
/** What a call into Fray throws. */
export class FrayError extends Error {
    /**
     * @param {{status: number, message: string, reason?: string, problems?: Problem[], tick?: number}} failure
     * @param {ErrorOptions} [options]
     */
    constructor({ status, message, reason, problems, tick }: {
        status: number;
        message: string;
        reason?: string;
        problems?: Problem[];
        tick?: number;
    }, options?: ErrorOptions);
    /** The kind of failure. */
    code: "internal" | "ok" | "bad_argument" | "bad_handle" | "short_buffer" | "bad_content" | "bad_data" | "refused" | "busy" | "desync" | "callback_failed";
    /** Why a command was refused, such as `no_stamina`. */
    reason: string | undefined;
    /** The mistakes in content, in file order. */
    problems: Problem[];
    /** The first tick at which a replay differs. */
    tick: number | undefined;
}
/**
 * A mistake in content, or a warning.
 */
export type Problem = {
    file: string;
    line: number;
    column: number;
    field: string;
    cause: string;
    source: string;
};
