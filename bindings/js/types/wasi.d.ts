/**
 * @param {WebAssembly.Module} module
 * @param {() => DataView} memory
 */
export function wasiFor(module: WebAssembly.Module, memory: () => DataView): {
    [k: string]: Function;
};
