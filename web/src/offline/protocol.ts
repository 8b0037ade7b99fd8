// What a page and the service worker say to each other. A page may talk to a later worker than
// its own, so both only ever gain cases.

/** `opened`: the page has loaded. `save`: fetch the next few files. */
export type Question = 'opened' | 'status' | 'save';

/** A worker that fails to install also sends this unasked. */
export type Problem = 'network' | 'quota';

/** The answer to every question. */
export interface Status {
  savedBytes: number;
  totalBytes: number;
  problem?: Problem;
}
