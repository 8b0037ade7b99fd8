// What is saved, and in which order. Pages go last, so a saved page has all that it needs.

import type { Problem, Status } from '../protocol';
import { files, type SiteFile } from './site';
import { keepEverything, keepsEverything, missing, save } from './store';

const AT_ONCE = 16;

const core = files.filter((file) => file.core);
const bytesOf = (some: SiteFile[]): number => some.reduce((sum, file) => sum + file.bytes, 0);

export const problemOf = (error: unknown): Problem =>
  error instanceof DOMException && error.name === 'QuotaExceededError' ? 'quota' : 'network';

async function nextBatch(wanted: SiteFile[]): Promise<SiteFile[]> {
  const left = await missing(wanted);
  const assets = left.filter((file) => file.kind !== 'page');
  return assets.length > 0 ? assets.slice(0, AT_ONCE) : left;
}

/** Saves as much as the last version had. If this throws, the browser keeps that version. */
export async function install(event: ExtendableEvent): Promise<void> {
  const wanted = (await keepsEverything()) ? files : core;
  for (let batch = await nextBatch(wanted); batch.length > 0; batch = await nextBatch(wanted)) {
    await save(batch, event);
  }
}

export async function status(): Promise<Status> {
  const totalBytes = bytesOf(files);
  return { totalBytes, savedBytes: totalBytes - bytesOf(await missing(files)) };
}

/** One step towards everything. The page asks for each, since a browser ends a long event. */
export async function saveMore(event: ExtendableEvent): Promise<Status> {
  try {
    const batch = await nextBatch(files);
    if (batch.every((file) => file.kind === 'page')) await keepEverything();
    await save(batch, event);
    return await status();
  } catch (error) {
    return { ...(await status()), problem: problemOf(error) };
  }
}
