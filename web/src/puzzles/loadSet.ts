import init, { PuzzleSet } from '#wasm/puzzles';

/** The set that the page links to. */
export async function loadSet(): Promise<PuzzleSet> {
  const address = document.getElementById('puzzle-set')?.getAttribute('href') ?? '';
  const [response] = await Promise.all([fetch(address), init()]);
  if (!response.ok) throw new Error(`The puzzles did not load: ${response.status}`);
  return new PuzzleSet(new Uint8Array(await response.arrayBuffer()));
}
