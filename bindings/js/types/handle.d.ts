/**
 * @param {object} handle
 * @param {string} kind
 * @param {import('./engine.js').Engine} [engine] that it must belong to
 */
export function linkOf(handle: object, kind: string, engine?: import("./engine.js").Engine): Link;
/** @param {bigint} hash */
export function digits(hash: bigint): string;
/** Something that lives in the module's memory. */
export class Handle {
    /** @param {Link} link */
    constructor(link: Link);
    /** Frees it now. The garbage collector does so too, but can't see how large it is. Freeing twice does nothing. */
    free(): void;
}
export type Link = {
    engine: import("./engine.js").Engine;
    id: bigint;
    kind: string;
};
