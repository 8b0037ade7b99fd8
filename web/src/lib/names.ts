/** As long as the name of a room's player may be, so that keeping a game cuts none short. */
export const NAME_LIMIT = 24;

/** Drops control characters and those that would reorder the sentence around a name. */
export function cleanName(name: string): string {
  return [...name.replace(/[\p{Cc}\p{Bidi_Control}]/gu, '')].slice(0, NAME_LIMIT).join('');
}
