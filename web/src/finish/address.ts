import { pageLink, positionOn } from '../lib/links';

/** The link to a position of the page's own choosing, other than the one just `after`. */
export function nextLink(grade: string | null, after: string | null = null): string {
  const query = new URLSearchParams({ ...(grade && { grade }), ...(after && { after }) });
  return [pageLink('finish'), query.toString()].filter(Boolean).join('?');
}

export function positionLink(moves: string, setup: number, grade: string | null): string {
  const page = positionOn('finish', moves, setup);
  return grade ? `${page}&${new URLSearchParams({ grade })}` : page;
}
