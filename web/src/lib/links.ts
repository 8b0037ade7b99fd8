// Links between pages, and the address of this one.

/**
 * The path of a page in this page's language, showing a position if one is given.
 * Its first `setup` moves only build a board, in an order that nobody played.
 */
export function pageLink(page: string, moves = '', setup = 0): string {
  // In an exported site the home may be a relative link, and each page is a folder.
  const { home = '/', pageEnding = '' } = document.documentElement.dataset;
  const path = new URL(home, location.href).pathname + (page && page + pageEnding);
  return moves ? `${path}?pos=${moves}${setup ? `&setup=${setup}` : ''}` : path;
}

/** The same for a page that, without a position, would not show the empty board. */
export function positionOn(page: string, moves: string, setup = 0): string {
  return moves ? pageLink(page, moves, setup) : `${pageLink(page)}?pos=`;
}

/** The link to a lesson or a test of the course. */
export function lessonLink(id: string): string {
  return `${pageLink('learn')}?lesson=${id}`;
}

export function languageLinks(): NodeListOf<HTMLAnchorElement> {
  return document.querySelectorAll('a.site-language');
}

/**
 * A page's place is what it shows beyond its address, such as the lines tried on the analysis
 * board. The tab's history holds it through a reload, and a link hands it on as a fragment.
 */
export function placeOf(name: string): string | null {
  const fragment = location.hash.includes('=') ? location.hash : keptFragment();
  return new URLSearchParams(fragment.slice(1)).get(name);
}

function keptFragment(): string {
  const fragment: unknown = history.state?.fragment;
  return typeof fragment === 'string' ? fragment : '';
}

const RETRY_MS = 1000;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Puts a link in the address bar, and keeps the page's place with it. */
export function showInAddress(
  link: string,
  place: Record<string, string>,
  how: 'pushState' | 'replaceState' = 'replaceState',
): void {
  clearTimeout(retry);
  try {
    history[how]({ fragment: `#${new URLSearchParams(place)}` }, '', link);
  } catch {
    // Safari refuses a long burst of changes, as from a key that is held down.
    retry = setTimeout(() => showInAddress(link, place, how), RETRY_MS);
  }
}

function carryAddress(): void {
  for (const link of languageLinks()) {
    link.search = location.search;
    link.hash = keptFragment().slice(1) || location.hash;
  }
}

/** Makes the link to the other language keep this page's query and place. */
export function keepPlaceAcrossLanguages(): void {
  carryAddress();
  // A page changes its address with no event, so the link is renewed before each use of it.
  for (const type of ['pointerover', 'pointerdown', 'focusin', 'contextmenu', 'click']) {
    document.querySelector('.site-header')?.addEventListener(type, carryAddress, { capture: true });
  }
}
