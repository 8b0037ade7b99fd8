/* tslint:disable */
/* eslint-disable */
/**
 * A diagonal from the left, and how many cells lie under it.
 */
export interface StaircaseView {
    player: 1 | 2;
    steps: StepView[];
    supports: number;
}

/**
 * A three with its empty ends. `counter` holds where the other player, if to move, wins at once.
 */
export interface ThreeView {
    player: 1 | 2;
    playable: string[];
    waiting: string[];
    counter: string[];
}

/**
 * Every threat as a mark, and the most urgent thing to say with its cells and their columns.
 */
export interface AdviceView {
    kind: 'win-now' | 'must-block' | 'double-threat' | 'open-three' | 'under-threat' | 'waiting-threat' | 'calm';
    cells: string[];
    columns: number[];
    marks: AdviceMark[];
}

/**
 * Everything that a page needs to draw a game.
 */
export interface GameView {
    moves: string;
    status: 'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw';
    turn: 1 | 2 | null;
    winner: 1 | 2 | null;
    columns: ColumnView[];
    history: MoveView[];
}

/**
 * How far the learner has come. At most one of `three` and `staircase` is set.
 */
export interface ExerciseView {
    solved: boolean;
    /**
     * The game was won with the shape itself.
     */
    completed: boolean;
    three: ThreeView | null;
    staircase: StaircaseView | null;
}

/**
 * One cell of a diagonal, and how many more stones its column needs.
 */
export interface StepView {
    cell: string;
    column: number;
    row: number;
    needed: number;
}

/**
 * One cell. `win` says that it is part of a finished line.
 */
export interface CellView {
    name: string;
    row: number;
    stone: 1 | 2 | null;
    win: boolean;
}

/**
 * One column. `landing` is null when it cannot be played; `cells` run from the bottom.
 */
export interface ColumnView {
    column: number;
    landing: string | null;
    full: boolean;
    cells: CellView[];
}

/**
 * One mark, as the board widget takes it.
 */
export interface AdviceMark {
    cell: string;
    kind: 'threat' | 'waiting' | 'danger' | 'focus';
    player: 1 | 2 | undefined;
}

/**
 * One move that was played.
 */
export interface MoveView {
    cell: string;
    column: number;
    player: 1 | 2;
}


/**
 * The advice for the player to move after these digits. Throws if a move is illegal.
 */
export function advice(moves: string): AdviceView;

/**
 * Judges these digits as a try at the named exercise. Throws if either is unknown or illegal.
 */
export function exercise(name: string, moves: string): ExerciseView;

/**
 * The game after one more move. Throws if it is illegal.
 */
export function play(moves: string, column: number): GameView;

/**
 * How the game made of exactly these digits stands, unless a move is illegal.
 */
export function status(moves: string): string | undefined;

/**
 * The game made of these digits. Throws if a move is illegal.
 */
export function view(moves: string): GameView;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly advice: (a: number, b: number) => [number, number, number];
    readonly exercise: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly play: (a: number, b: number, c: number) => [number, number, number];
    readonly status: (a: number, b: number) => [number, number];
    readonly view: (a: number, b: number) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_externrefs: WebAssembly.Table;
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
