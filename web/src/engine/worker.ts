// The worker's side of the engine: it searches in slices, and reads its messages between them.

import init, { challenge, dealFinish, Engine } from '#wasm/engine';
import { TOP_LEVEL } from '../lib/schema';
import { BookFetcher } from './book';
import type { FromWorker, Question, Setup, Task, Tasks, ToWorker } from './protocol';
import { hasSimd } from './simd';

const SIMD_MODULE = new URL('../../../target/bindings/simd/engine_bg-simd.wasm', import.meta.url);

/** Some tens of milliseconds of search. */
const SLICE_NODES = 150_000;
/** Each slice walks old ground again, so slices grow: then every search is sure to end. */
const SLICE_GROWTH = 1.01;

interface Context {
  engine: Engine;
  book: BookFetcher;
}

/** How a task is done. A slice gives no answer if its nodes ran out. */
interface Method<T extends Task> {
  slice(engine: Engine, input: Tasks[T]['input'], nodes: number): Tasks[T]['answer'] | undefined;
  /** The missing parts of the book that the task uses. One that comes may lead to another. */
  parts?(engine: Engine, input: Tasks[T]['input']): string[];
}

/** The parts that judge a game's last move, and follow best play from before it and after it. */
const partsForMove = (engine: Engine, moves: string): string[] =>
  [moves.slice(0, -1), moves].flatMap((at) => engine.partsForBestLine(at));

const METHODS: { [T in Task]: Method<T> } = {
  scores: {
    slice: (engine, moves, nodes) => engine.scores(moves, nodes)?.columns,
    parts: (engine, moves) => engine.partsForColumns(moves),
  },
  explain: {
    slice: (engine, moves, nodes) => engine.explain(moves, nodes),
    parts: (engine, moves) => engine.partsForColumns(moves),
  },
  deepen: {
    slice: (engine, { moves, column }, nodes) => engine.deepen(moves, column, nodes),
    parts: (engine, { moves, column }) => [
      ...engine.partsForColumns(moves),
      ...engine.partsForBestLine(moves + (column ?? '')),
    ],
  },
  hint: {
    slice: (engine, moves, nodes) => engine.hint(moves, nodes),
    parts: (engine, moves) => engine.partsForColumns(moves),
  },
  review: {
    slice: (engine, { moves, start, end }, nodes) => engine.review(moves, start, end, nodes),
    parts: (engine, { moves }) => engine.partsForPath(moves, 0),
  },
  deepenMove: {
    slice: (engine, moves, nodes) => engine.deepenMove(moves, nodes)?.reasons,
    parts: partsForMove,
  },
  habits: {
    slice: (engine, { moves, start, end }, nodes) => engine.habits(moves, start, end, nodes),
    parts: (engine, { moves }) => engine.partsForPath(moves, 0),
  },
  tryMove: { slice: (engine, moves, nodes) => engine.tryMove(moves, nodes), parts: partsForMove },
  challenge: { slice: (_, input) => challenge(input.challenge, new Uint8Array(input.tries)) },
  finish: {
    slice: (engine, finishing, nodes) => engine.finish(finishing, nodes),
    parts: (engine, { moves, played }) => [
      ...engine.partsForPath(moves + played, moves.length),
      ...engine.partsForColumns(moves + played),
    ],
  },
  dealFinish: { slice: (_, { finisher, wish }) => dealFinish(finisher, wish) },
  defence: {
    slice: (engine, { moves, seed }, nodes) => engine.defence(moves, seed, nodes),
    parts: (engine, { moves }) => engine.partsForComputerMove(moves, TOP_LEVEL),
  },
  bestLine: {
    slice(engine, moves, nodes) {
      const line = engine.bestLine(moves, nodes);
      return line && [...line];
    },
    parts: (engine, moves) => engine.partsForBestLine(moves),
  },
  computerMove: {
    slice(engine, { moves, level, seed }, nodes) {
      const played = engine.computerMove(moves, level, seed, nodes);
      return played && (played[0] ?? null);
    },
    parts: (engine, { moves, level }) => engine.partsForComputerMove(moves, level),
  },
  readText: { slice: (engine, text) => engine.readText(text) },
  readStones: { slice: (engine, [one, two]) => engine.readStones(one, two) },
};

const wanted = new Set<number>();
let context: Promise<Context> | undefined;

const reply = (message: FromWorker): void => postMessage(message);
const fail = (error: unknown): void => reply({ failure: String(error) });

async function start({ language, book: folder }: Setup): Promise<Context> {
  const book = new BookFetcher(folder, (bytes) => engine.insertPart(bytes));
  void book.loadIndex();
  await init(hasSimd ? { module_or_path: SIMD_MODULE } : undefined);
  const engine: Engine = new Engine(language);
  reply({ ready: true });
  return { engine, book };
}

/** Lets waiting messages in. A timer would be held back for milliseconds. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = (): void => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}

async function answer<T extends Task>(
  { engine, book }: Context,
  { id, task, input }: Question<T>,
): Promise<void> {
  const method: Method<T> = METHODS[task];
  const tried = new Set<string>();
  /** Fetches the parts that are new to this question, and says whether there were any. */
  async function fetchNew(names: string[] = []): Promise<boolean> {
    const fresh = names.filter((name) => !tried.has(name));
    for (const name of fresh) tried.add(name);
    if (fresh.length > 0) await book.load(fresh);
    return fresh.length > 0;
  }

  let wasStalled = false;
  for (let nodes = SLICE_NODES; ; nodes *= SLICE_GROWTH) {
    // First of all, too: a question that was dropped long ago has its abort close behind it.
    do await nextTurn();
    while (wanted.has(id) && (await fetchNew(method.parts?.(engine, input))));
    if (!wanted.has(id)) return;
    const answer = method.slice(engine, input, nodes);
    if (answer !== undefined) {
      wanted.delete(id);
      return reply({ id, answer });
    }
    // Without its part an opening takes minutes, so the part is asked for until it comes.
    const stalled = book.retry(method.parts?.(engine, input) ?? []);
    if (stalled !== wasStalled) reply({ id, stalled });
    wasStalled = stalled;
  }
}

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if ('abort' in data) {
    wanted.delete(data.abort);
  } else if ('task' in data) {
    wanted.add(data.id);
    context?.then((ready) => answer(ready, data)).catch(fail);
  } else {
    context = start(data);
    context.catch(fail);
  }
});
