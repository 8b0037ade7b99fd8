// The link to a study, and what a pasted one holds beside its position.

import { pageLink, positionOn } from '../lib/links';

/** The whole link to a position, with its answers hidden or not, and with any further `lines`. */
export function linkTo(moves: string, setup: number, hidden: boolean, lines = moves): string {
  const hasLines = lines !== moves;
  // The paste box takes a link only if it names a position, be it the empty one.
  const link = new URL((hasLines ? positionOn : pageLink)('analysis', moves, setup), location.href);
  if (hidden) link.searchParams.set('hide', '1');
  if (hasLines) link.hash = `lines=${lines}`;
  return link.href;
}

export interface Extras {
  lines: string;
  hidden: boolean;
}

export function extrasIn(text: string): Extras {
  return { lines: /[#&]lines=([\d.]+)/.exec(text)?.[1] ?? '', hidden: /[?&]hide=1\b/.test(text) };
}
