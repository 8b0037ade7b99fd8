/** The bytes of the puzzle set that the page links to. */
export async function fetchSet(): Promise<Uint8Array> {
  const response = await fetch(document.getElementById('puzzle-set')?.getAttribute('href') ?? '');
  if (!response.ok) throw new Error(`The puzzles did not load: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
