/** The path of a page in this page's language, showing a position if one is given. */
export function pageLink(page: string, moves = ''): string {
  // In an exported site the home may be a relative link, and each page is a folder.
  const { home = '/', pageEnding = '' } = document.documentElement.dataset;
  const path = new URL(home, location.href).pathname + (page && page + pageEnding);
  return moves ? `${path}?pos=${moves}` : path;
}

export function lessonLink(anchor: string): string {
  return `${pageLink('guide')}#${anchor}`;
}

export function languageLinks(): NodeListOf<HTMLAnchorElement> {
  return document.querySelectorAll('a.site-language');
}
