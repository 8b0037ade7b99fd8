// The engine's module comes with SIMD and without. Both give the same answers.

/** A module whose one function has a vector for its result, and traps. */
const PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 5, 1, 3, 0, 0, 11,
];

export const hasSimd =
  typeof WebAssembly === 'object' && WebAssembly.validate(new Uint8Array(PROBE));

/** Whether a file is the module that this browser never loads. */
export const isOtherModule = (path: string): boolean =>
  path.includes('/engine_bg-') && path.includes('/engine_bg-simd-') !== hasSimd;
