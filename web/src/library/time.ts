/** A time with its zone. Without one, the same text would name different times in two places. */
const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

/** The time in UTC, if it is one. */
export function timeOf(value: unknown): string | null {
  if (typeof value !== 'string' || !TIME.test(value)) return null;
  const day = value.slice(0, 10);
  // `toJSON` gives null for no date at all, but 30 February would roll over into March.
  const [midnight, time]: (string | null)[] = [day, value].map((text) => new Date(text).toJSON());
  return midnight?.startsWith(day) && time && TIME.test(time) ? time : null;
}
