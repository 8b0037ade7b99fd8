import { vi } from 'vitest';

/** The library of a page that has just opened. Each call has its own, on the same storage. */
export async function openLibrary() {
  vi.resetModules();
  const { library } = await import('../../../src/library/store');
  const { withDatabase } = await import('../../../src/library/database');
  const { importFile } = await import('../../../src/library/transfer');
  const take = (content: BlobPart) => importFile(new File([content], 'games.json'));
  return { library, withDatabase, importFile: take };
}
