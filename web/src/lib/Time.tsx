import type { JSX } from 'preact';

const DATES = new Intl.DateTimeFormat(document.documentElement.lang, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

export function Time({ at }: { at: string }): JSX.Element {
  return <time dateTime={at}>{DATES.format(new Date(at))}</time>;
}
