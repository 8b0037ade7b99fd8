import { vi } from 'vitest';
import { writeLibrary } from '../../../src/library/format';

/** The library of a page that has just opened. Each call has its own, on the same storage. */
export async function openLibrary() {
  vi.resetModules();
  const { library } = await import('../../../src/library/store');
  const { removeGame } = await import('../../../src/library/changes');
  const { withDatabase } = await import('../../../src/library/database');
  const { importFile } = await import('../../../src/library/transfer');
  return {
    library,
    removeGame,
    withDatabase,
    importFile: (content: BlobPart) => importFile(new File([content], 'games.json')),
    exported: async () => JSON.parse(writeLibrary(await library.whole())),
  };
}
