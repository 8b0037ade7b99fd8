/** Some browsers read the file only after the user has confirmed the download. */
const KEEP_MS = 60_000;

/** Hands the visitor a file to save. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
