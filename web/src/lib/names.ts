export const NAME_LIMIT = 20;

/** Drops control characters and those that would reorder the sentence around a name. */
export function cleanName(name: string): string {
  return [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')].slice(0, NAME_LIMIT).join('');
}
