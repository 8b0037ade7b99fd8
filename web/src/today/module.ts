import init from '#wasm/progress';

let loading: Promise<unknown> | null = null;

/** Loads the module once, however many parts of a page ask for it, and again after a failure. */
export function loadProgress(): Promise<unknown> {
  loading ??= init().catch((error: unknown) => {
    loading = null;
    throw error;
  });
  return loading;
}
