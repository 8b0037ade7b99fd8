const FIRST_MS = 500;
const LONGEST_MS = 8000;

/** The wait after this many failures in a row. It varies, so that pages do not all return at once. */
export function backoff(failures: number): number {
  return Math.min(LONGEST_MS, FIRST_MS * 2 ** failures) * (0.5 + Math.random() / 2);
}
