/* tslint:disable */
/* eslint-disable */
/**
 * A puzzle with its whole solution. `lesson` is an anchor in the guide.
 */
export interface PuzzleView {
    id: string;
    moves: string;
    theme: string;
    lesson: string;
    rating: number;
    steps: StepView[];
}

/**
 * An accepted move, the opponent's reply unless it ends the puzzle, and the moves accepted then.
 */
export interface StepView {
    column: number;
    reply: number | null;
    next: StepView[];
}


/**
 * A learner's rating, worked out from their first tries.
 */
export class Learner {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A newcomer.
     */
    constructor();
    /**
     * The rating, rounded.
     */
    rating(): number;
    /**
     * Counts a first try at a puzzle with this rating.
     */
    tried(puzzle_rating: number, solved: boolean): void;
}

/**
 * The puzzles to choose from. Days are counted from 1 January 1970.
 */
export class PuzzleSet {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * A puzzle near the learner's rating, and none of the ids in `seen` while there are others.
     */
    choose(theme: string | null | undefined, learner: Learner, seen: string[], seed: number): PuzzleView | undefined;
    /**
     * The puzzle of this day.
     */
    daily(day: number): PuzzleView | undefined;
    /**
     * The puzzle with this id.
     */
    find(id: string): PuzzleView | undefined;
    /**
     * Throws unless the bytes are a whole set.
     */
    constructor(bytes: Uint8Array | number[]);
}

/**
 * When a question comes back that on `day` was missed (`streak` 0) or answered on time for the
 * `streak`th time in a row. Never, once it is learnt.
 */
export function dueDay(day: number, streak: number): number | undefined;

/**
 * Every theme's name, the most basic first.
 */
export function themes(): string[];

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_learner_free: (a: number, b: number) => void;
    readonly __wbg_puzzleset_free: (a: number, b: number) => void;
    readonly dueDay: (a: number, b: number) => number;
    readonly learner_new: () => number;
    readonly learner_rating: (a: number) => number;
    readonly learner_tried: (a: number, b: number, c: number) => void;
    readonly puzzleset_choose: (a: number, b: number, c: number, d: number, e: number, f: number, g: number) => [number, number, number];
    readonly puzzleset_daily: (a: number, b: number) => [number, number, number];
    readonly puzzleset_find: (a: number, b: number, c: number) => [number, number, number];
    readonly puzzleset_new: (a: number, b: number) => [number, number, number];
    readonly themes: () => [number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_alloc: () => number;
    readonly __externref_drop_slice: (a: number, b: number) => void;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __wbindgen_start: () => void;
}

export type SyncInitInput = BufferSource | WebAssembly.Module;

/**
 * Instantiates the given `module`, which can either be bytes or
 * a precompiled `WebAssembly.Module`.
 *
 * @param {{ module: SyncInitInput }} module - Passing `SyncInitInput` directly is deprecated.
 *
 * @returns {InitOutput}
 */
export function initSync(module: { module: SyncInitInput } | SyncInitInput): InitOutput;

/**
 * If `module_or_path` is {RequestInfo} or {URL}, makes a request and
 * for everything else, calls `WebAssembly.instantiate` directly.
 *
 * @param {{ module_or_path: InitInput | Promise<InitInput> }} module_or_path - Passing `InitInput` directly is deprecated.
 *
 * @returns {Promise<InitOutput>}
 */
export default function __wbg_init (module_or_path?: { module_or_path: InitInput | Promise<InitInput> } | InitInput | Promise<InitInput>): Promise<InitOutput>;
