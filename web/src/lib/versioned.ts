import { isCount, parseFields } from './json';
import type { Format } from './stored';

const VERSION = 1;

/** The first version of a format, whose fields `read` checks. Damage makes it throw or give null. */
export function versioned<T extends object>(
  key: string,
  fresh: T,
  read: (fields: Record<string, unknown>) => T | null,
): Format<T> {
  return {
    key,
    fresh,
    encode: (value) => JSON.stringify({ version: VERSION, ...value }),
    decode(text) {
      const { version, ...fields } = parseFields(text) ?? {};
      if (version !== VERSION) return isCount(version) && version > VERSION ? 'newer' : 'damaged';
      try {
        return read(fields) ?? 'damaged';
      } catch {
        return 'damaged';
      }
    },
  };
}
