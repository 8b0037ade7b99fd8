/* tslint:disable */
/* eslint-disable */
/**
 * A game as digits, with a note if the input was doubtful; or why there is none, in words.
 */
export type Reading = { moves: string; note?: string } | { error: string };

/**
 * A game, reviewed.
 */
export interface GameReport {
    /**
     * The columns played, as digits.
     */
    game: string;
    /**
     * How the game stands.
     */
    status: 'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw';
    /**
     * The result and the move that decided it, in a sentence or two.
     */
    summary: string;
    /**
     * The ply of the move that decided the game, if one did.
     */
    decided_at: number | null;
    /**
     * Every move, in order.
     */
    moves: MoveReport[];
    /**
     * Player 1, then Player 2.
     */
    players: [PlayerReport, PlayerReport];
}

/**
 * A piece of advice.
 */
export interface PractiseReport {
    /**
     * The anchor of the guide's lesson.
     */
    lesson: string | null;
    /**
     * A sentence or two.
     */
    text: string;
}

/**
 * A position and each of its moves, explained.
 */
export interface PositionReport {
    /**
     * The columns played, as digits.
     */
    moves: string;
    /**
     * How the game stands.
     */
    status: 'turn-1' | 'turn-2' | 'won-1' | 'won-2' | 'draw';
    /**
     * The exact score for the player to move, unless the game is over.
     */
    score: number | null;
    /**
     * The verdict, as a sentence.
     */
    summary: string;
    /**
     * The most important first.
     */
    findings: FindingReport[];
    /**
     * Each legal column, from the left.
     */
    columns: ColumnReport[];
}

/**
 * Games against the computer, oldest first.
 */
export interface PastGames {
    games: PastGame[];
}

/**
 * How a game against a level ended for the person.
 */
export interface PastGame {
    level: number;
    outcome: 'win' | 'draw' | 'loss';
}

/**
 * One finding, in words and as marks on the board.
 */
export interface FindingReport {
    /**
     * What was found, such as `win-now`.
     */
    kind: string;
    /**
     * Whom the cells win for.
     */
    player: 1 | 2 | null;
    /**
     * The cells that the finding is about, `a1` to `g6`.
     */
    cells: string[];
    /**
     * `proof` settles the matter, `line` is a fact of best play, `hint` is a rule of thumb.
     */
    grade: 'proof' | 'line' | 'hint';
    /**
     * A sentence or two.
     */
    text: string;
    /**
     * The anchor of the guide's lesson.
     */
    lesson: string | null;
    /**
     * Drawn on the position asked about; for a reviewed move, on the position before it.
     */
    marks: MarkReport[];
}

/**
 * One move of a reviewed game.
 */
export interface MoveReport {
    /**
     * The move's number, from 1.
     */
    ply: number;
    /**
     * Who played it.
     */
    player: 1 | 2;
    /**
     * 1 to 7.
     */
    column: number;
    /**
     * Where the stone landed.
     */
    cell: string;
    /**
     * The result of best play before the move, for whoever moved.
     */
    before: 'win' | 'draw' | 'loss';
    /**
     * The same after the move.
     */
    after: 'win' | 'draw' | 'loss';
    /**
     * The exact score after the move, for Player 1.
     */
    score: number;
    /**
     * What the move did to the result, in a few words.
     */
    verdict: string;
    /**
     * The columns that kept the result, if this one did not.
     */
    better: number[];
    /**
     * The reason first.
     */
    findings: FindingReport[];
}

/**
 * One player's mistakes in one game, by kind.
 */
export interface MistakeCounts {
    /**
     * A threat was not blocked in time.
     */
    "late-block": number;
    /**
     * A stone went under the opponent's winning cell.
     */
    "playing-under": number;
    /**
     * A diagonal was overlooked.
     */
    "missed-diagonal": number;
    /**
     * A win was there and was not taken.
     */
    "missed-win": number;
    /**
     * Any other move that made the result worse.
     */
    other: number;
}

/**
 * Something drawn on one cell. A finding marks a cell once at most.
 */
export interface MarkReport {
    /**
     * The cell, `a1` to `g6`.
     */
    cell: string;
    /**
     * A winning cell that is playable (`threat`) or not yet (`waiting`), a cell to stay out
     * of (`danger`), a stone to come (`ghost`), or a cell to look at (`focus`).
     */
    kind: 'threat' | 'waiting' | 'danger' | 'ghost' | 'focus';
    /**
     * Whose colour it takes.
     */
    player: 1 | 2 | null;
    /**
     * A number written on it.
     */
    label: string | null;
}

/**
 * The column that a level plays: none if the game is over.
 */
export interface ComputerMove {
    column: number | null;
}

/**
 * The part of a column's report that needs no coach.
 */
export interface ColumnScore {
    column: number;
    score: number;
    outcome: 'win' | 'draw' | 'loss';
    in_moves: number | null;
    best: boolean;
}

/**
 * The result of each legal column, from the left.
 */
export interface ColumnScores {
    columns: ColumnScore[];
}

/**
 * What one player can take from a game.
 */
export interface PlayerReport {
    /**
     * The one thing to practise.
     */
    practise: PractiseReport;
    /**
     * How often the player made each kind of mistake.
     */
    mistakes: MistakeCounts;
}

/**
 * What playing one column leads to.
 */
export interface ColumnReport {
    /**
     * 1 to 7.
     */
    column: number;
    /**
     * The exact score for the player who plays it.
     */
    score: number;
    /**
     * The result of best play, for that player.
     */
    outcome: 'win' | 'draw' | 'loss';
    /**
     * The stones that the winner has still to play, counted from before this move.
     */
    in_moves: number | null;
    /**
     * Whether no column scores higher.
     */
    best: boolean;
    /**
     * The outcome in a few words.
     */
    verdict: string;
    /**
     * The reason first.
     */
    findings: FindingReport[];
}


/**
 * A solver that keeps what it has proved, and the language that it answers in.
 *
 * Every method that takes `moves` throws unless they are the digits of a game.
 */
export class Engine {
    free(): void;
    [Symbol.dispose](): void;
    /**
     * The columns of best play to the end of the game.
     */
    bestLine(moves: string, nodes: number): Uint8Array | undefined;
    /**
     * A level's move. Gives nothing if its nodes run out, and asking again goes on.
     */
    computerMove(moves: string, level: number, seed: number, nodes: number): ComputerMove | undefined;
    /**
     * What each column leads to, and why.
     */
    explain(moves: string, nodes: number): PositionReport | undefined;
    /**
     * Adds a part of the book. Throws if it is damaged.
     */
    insertPart(bytes: Uint8Array | number[]): void;
    /**
     * An engine with no part of the book yet.
     */
    constructor(language: string);
    /**
     * Follows the best line as far as its parts are here, and names the one that comes next.
     */
    partsForBestLine(moves: string): string[];
    /**
     * The one part that scores a position's columns.
     */
    partsForColumns(moves: string): string[];
    /**
     * The missing parts of the book that a level's move reads. More follow if it proves lost.
     */
    partsForComputerMove(moves: string, level: number): string[];
    /**
     * The parts that score every position of a game, and so their columns too.
     */
    partsForPath(moves: string): string[];
    /**
     * Finds moves that put each player's stones on these cells.
     */
    readStones(one: string[], two: string[]): Reading;
    /**
     * Reads one position in any notation.
     */
    readText(text: string): Reading;
    /**
     * Every move of a game, judged.
     */
    review(moves: string, nodes: number): GameReport | undefined;
    /**
     * What each column leads to.
     */
    scores(moves: string, nodes: number): ColumnScores | undefined;
}

/**
 * The level to play next. Games against a level that this version lacks do not count.
 */
export function suggestLevel(past: PastGames): number;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly __wbg_engine_free: (a: number, b: number) => void;
    readonly engine_bestLine: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_computerMove: (a: number, b: number, c: number, d: number, e: number, f: number) => [number, number, number];
    readonly engine_explain: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_insertPart: (a: number, b: number, c: number) => [number, number];
    readonly engine_new: (a: number, b: number) => [number, number, number];
    readonly engine_partsForBestLine: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_partsForColumns: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_partsForComputerMove: (a: number, b: number, c: number, d: number) => [number, number, number, number];
    readonly engine_partsForPath: (a: number, b: number, c: number) => [number, number, number, number];
    readonly engine_readStones: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly engine_readText: (a: number, b: number, c: number) => [number, number, number];
    readonly engine_review: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly engine_scores: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly suggestLevel: (a: any) => [number, number, number];
    readonly __wbindgen_malloc: (a: number, b: number) => number;
    readonly __wbindgen_realloc: (a: number, b: number, c: number, d: number) => number;
    readonly __wbindgen_free: (a: number, b: number, c: number) => void;
    readonly __wbindgen_exn_store: (a: number) => void;
    readonly __externref_table_alloc: () => number;
    readonly __wbindgen_externrefs: WebAssembly.Table;
    readonly __externref_table_dealloc: (a: number) => void;
    readonly __externref_drop_slice: (a: number, b: number) => void;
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
