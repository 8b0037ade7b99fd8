/** The path of a page in this page's language, showing a position if one is given. */
export function pageLink(page: string, moves = ''): string {
  const path = `${document.documentElement.dataset.home ?? '/'}${page}`;
  return moves ? `${path}?pos=${moves}` : path;
}

export function lessonLink(anchor: string): string {
  return `${pageLink('guide')}#${anchor}`;
}
