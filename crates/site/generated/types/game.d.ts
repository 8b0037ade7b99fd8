/* tslint:disable */
/* eslint-disable */
/**
 * A finished game. docs/dev/stored-formats.md describes each field.
 */
export interface GameRecord {
    /**
     * Two records with the same id are one game, on whichever device they were made.
     */
    id: string;
    kind: GameKind;
    /**
     * When this device saw it end, in ISO 8601. It only puts games in order.
     */
    ended: string;
    moves: string;
    /**
     * How many of the moves were on the board before the players began, if any.
     */
    start?: number;
    /**
     * How many of those only set up a board, in an order that nobody played.
     */
    setup?: number;
    end: GameEnd;
    /**
     * The result that counts in a tournament, where `end` cannot tell it.
     */
    ruling?: Ruling;
    /**
     * Player 1, then Player 2.
     */
    seats: [Seat, Seat];
}

/**
 * A game as digits, of which the first `setup` only build a board; or why there is none.
 */
export type Reading = { moves: string; setup: number } | { error: string };

/**
 * A game, reviewed.
 */
export interface ReviewView {
    game: string;
    end: GameEnd | null;
    /**
     * From the first that was played, which need not be move 1.
     */
    moves: GradedMove[];
    /**
     * What each player can take from it, the loser first.
     */
    players: PlayerReview[];
}

/**
 * A hint for the player to move.
 */
export interface HintView {
    /**
     * The finding that it tells of. Without one, the idea is the `outcome` itself.
     */
    idea: FindingKind | null;
    lesson: Lesson | null;
    cells: string[];
    /**
     * The boards have numbered cells, and crossed ones.
     */
    takes: boolean;
    avoids: boolean;
    /**
     * A best move or a plan's first, and what it leads to.
     */
    column: number;
    outcome: Outcome;
    /**
     * The board with the idea's cells, and then with the move too.
     */
    cells_board: GameView;
    move_board: GameView;
}

/**
 * A host's result that goes against the board, or that gives neither player a point.
 */
export type Ruling = "won-1" | "won-2" | "draw" | "both-absent";

/**
 * A lesson of the course. The guide has the first twelve too.
 */
export type Lesson = "missed-win" | "centre" | "double-threat" | "waiting-threat" | "check-above" | "safe-moves" | "late-block" | "playing-under" | "missed-diagonal" | "open-three" | "diagonal" | "rules" | "stacked-threats" | "forcing-chain" | "zugzwang" | "follow-up" | "odd-even" | "pairs" | "hold-draw" | "undercut" | "several-threats" | "first-moves" | "routine" | "quiet-turns" | "reading-marks" | "attack-cells" | "defence-cells" | "stop-threats";

/**
 * A line of four that is drawn across the cells. Each end is a column and a row.
 */
export interface SceneLine {
    player: Player;
    from: [number, number];
    to: [number, number];
}

/**
 * A line that leaves the present one.
 */
export interface Variation {
    line: string;
    /**
     * The number of its first move that differs, and its moves from that one on.
     */
    ply: number;
    moves: PlayedMove[];
}

/**
 * A mark on a cell, in a player's colour if it has one.
 */
export interface SceneMark {
    kind: MarkKind;
    player: Player | null;
}

/**
 * A moment of a tour, stepped through in one or more frames.
 */
export interface Stop {
    kind: StopKind;
    /**
     * The move that it begins at.
     */
    ply: number;
    frames: Frame[];
}

/**
 * A move of the proof's or the plan's, and the name of the rule or the step that it followed.
 */
export interface Answer {
    cell: string;
    rule: string;
}

/**
 * A move that changed the result, or brought a loss much nearer.
 */
export interface Slip {
    /**
     * The position before it, to try again.
     */
    question: Question;
    /**
     * The better move to show.
     */
    answer: number;
    lesson: Lesson | null;
    /**
     * None of its reasons shows the result, so [`deepen`] has more to say.
     */
    is_shallow: boolean;
}

/**
 * A player. It displays as 1 or 2.
 */
export type Player = 1 | 2;

/**
 * A position and each of its moves, explained.
 */
export interface PositionView {
    /**
     * Player 1's chances between people, in percent.
     */
    chances: number;
    whole: Explained;
    columns: ExplainedColumn[];
}

/**
 * A position, and the columns that keep its result.
 */
export interface Question {
    moves: string;
    /**
     * That result, if the learner is told it.
     */
    goal: Goal | null;
    accepted: number[];
    /**
     * The puzzle's id, that of a position to finish, or none for a slip from a game.
     */
    puzzle: string | null;
}

/**
 * A sentence or two, with the board that shows them.
 */
export interface Reason {
    kind: FindingKind;
    grade: Grade;
    text: string;
    lesson: Lesson | null;
    board: GameView;
    /**
     * It is about a move that was not played, so the board is the one before the move that was.
     */
    is_instead: boolean;
    sequel: Sequel | null;
}

/**
 * A step of the routine, in their order.
 */
export type Step = "four" | "block" | "double-threat" | "stay-safe" | "take" | "leave-alone" | "on-top" | "centre";

/**
 * A study as its page shows it.
 */
export interface StudyView {
    /**
     * Every line as digits, the present one first, which [`Study::new`] reads back.
     */
    lines: string;
    /**
     * The present line, and the game up to the present place on it.
     */
    line: GameView;
    board: GameView;
    /**
     * The other lines, the earliest to branch off first.
     */
    variations: Variation[];
}

/**
 * A verdict in a few words, and its findings, the reason first.
 */
export interface Explained {
    verdict: string;
    findings: Reason[];
    /**
     * None of them shows the result, so [`deepen`] has more to say.
     */
    is_shallow: boolean;
}

/**
 * Each legal column's result, from the left.
 */
export interface ColumnScores {
    columns: ColumnScore[];
}

/**
 * Every threat on the board, and the most urgent thing to say.
 */
export interface AdviceView {
    kind: AdviceKind;
    /**
     * The cells that the sentence names, and their columns.
     */
    cells: string[];
    columns: number[];
    /**
     * The cells in which the mover allows neither four nor a fork.
     */
    stops: string[];
    board: GameView;
}

/**
 * Everything that a page needs to draw a game.
 */
export interface GameView {
    /**
     * The columns played, as digits.
     */
    moves: string;
    status: Status;
    turn: Player | null;
    end: GameEnd | null;
    history: PlayedMove[];
    scene: Scene;
}

/**
 * Finished games, oldest first.
 */
export interface GameRecords {
    games: GameRecord[];
}

/**
 * How a challenge stands.
 */
export interface ChallengeView {
    board: GameView;
    /**
     * The answer to the last stone, if there was one to answer.
     */
    answer: Answer | null;
}

/**
 * How a game ended, on the board or away from it.
 *
 * ```
 * use samok_rules::{Game, GameEnd, Player, Status};
 *
 * let position = "4455".parse::<Game>()?.position();
 * assert_eq!(GameEnd::on_board(position), None);
 *
 * let end = GameEnd::Resignation { winner: Player::One };
 * assert!(end.fits(position));
 * assert_eq!(end.status(), Status::Won(Player::One));
 * # Ok::<(), samok_rules::GameError>(())
 * ```
 */
export type GameEnd = { by: EndedBy; winner: Player | null };

/**
 * How much a finding settles.
 */
export type Grade = "proof" | "line" | "hint";

/**
 * How the game ends under best play, for the player to move. A better outcome compares greater.
 */
export type Outcome = "loss" | "draw" | "win";

/**
 * Names a proof, by all that it takes to find it again, or holds a plan.
 */
export interface Challenge {
    moves: string;
    /**
     * The move that it begins with or punishes.
     */
    first: number | null;
    /**
     * Whose it is, and whether it wins or only cannot lose.
     */
    player: Player;
    wins: boolean;
    plan: ChallengePlan | null;
}

/**
 * One cell, with all that is drawn on it.
 */
export interface SceneCell {
    name: string;
    row: number;
    stone: Player | null;
    /**
     * It is part of a finished line.
     */
    win: boolean;
    /**
     * It holds the last stone played.
     */
    last: boolean;
    /**
     * It is where a better move would have landed.
     */
    better: boolean;
    marks: SceneMark[];
    /**
     * A character or two written on it.
     */
    label: string | null;
}

/**
 * One column.
 */
export interface SceneColumn {
    /**
     * 1 to 7.
     */
    column: number;
    /**
     * Where a stone would land, unless the column cannot be played.
     */
    landing: string | null;
    full: boolean;
    /**
     * It is full while the game goes on, and so wears a lid.
     */
    closed: boolean;
    /**
     * From the bottom.
     */
    cells: SceneCell[];
}

/**
 * One legal column, explained.
 */
export interface ExplainedColumn {
    column: number;
    explained: Explained;
}

/**
 * One move of a reviewed game.
 */
export interface GradedMove {
    ply: number;
    played: PlayedMove;
    /**
     * What it did to the result, as a sentence.
     */
    verdict: string;
    /**
     * Who wins with best play after it.
     */
    ahead: Player | null;
    /**
     * Player 1's chances between people after it, in percent.
     */
    chances: number;
    judgement: Judgement | null;
    slip: Slip | null;
    /**
     * The main one first. There may be none.
     */
    reasons: Reason[];
}

/**
 * One move that was played.
 */
export interface PlayedMove {
    cell: string;
    column: number;
    player: Player;
}

/**
 * One of the games that a doubtful text could mean.
 */
export interface Meaning {
    /**
     * What must hold for it, in words.
     */
    way: string;
    moves: string;
    setup: number;
}

/**
 * One player's walk through a game.
 */
export interface Tour {
    /**
     * The one thing to do differently.
     */
    takeaway: Frame;
    /**
     * The move that it is about.
     */
    ply: number;
    /**
     * If that is a slip of the player's, the column of the better move that the tour shows.
     */
    better: number | null;
    stops: Stop[];
}

/**
 * One screen of a tour.
 */
export interface Frame {
    /**
     * In it ✕ stands for the crossed cell, and ✓ for the one with a better move's ring.
     */
    text: string;
    board: GameView;
}

/**
 * The judgement of a move that a learner tried.
 */
export interface TriedMove {
    column: number;
    outcome: Outcome;
    /**
     * It is no slip.
     */
    kept: boolean;
    /**
     * The position was lost before it.
     */
    was_lost: boolean;
    reason: Reason;
}

/**
 * The kind of a [`Finding`](crate::Finding). It displays as its name, and equals it.
 */
export type FindingKind = "win-now" | "must-block" | "double-threat" | "waiting-threat" | "open-three" | "diagonal-needs" | "safe-columns" | "parity" | "makes-four" | "under-threat" | "leaves-threat" | "blocks" | "makes-waiting-threat" | "spoils-threat" | "centre" | "missed-win" | "missed-block" | "played-under-threat" | "overlooked-line" | "missed-centre" | "missed-chance" | "best-play" | "game-over" | "makes-double-threat" | "allows-double-threat" | "stacked-threats" | "makes-stacked-threats" | "allows-stacked-threats" | "forcing-chain" | "no-safe-move" | "safe-moves" | "follow-up-win" | "follow-up-draw" | "short-win" | "short-draw" | "no-line-left" | "key-lines" | "plan" | "further-on" | "builds-line" | "only-win" | "only-draw" | "trap";

/**
 * The plan for the position after a challenge's first move.
 */
export interface ChallengePlan {
    first: number | null;
    take: string[];
    avoid: string[];
}

/**
 * The reasons for one move.
 */
export interface Reasons {
    reasons: Reason[];
}

/**
 * The result of playing one column, for the player who plays it.
 */
export interface ColumnScore {
    column: number;
    score: number;
    outcome: Outcome;
    /**
     * The stones that the winner has still to play, counted from before this move.
     */
    in_moves: number | null;
    /**
     * No column scores higher.
     */
    best: boolean;
}

/**
 * The result that a player plays for.
 */
export type Goal = "win" | "draw";

/**
 * The stones and marks of one board.
 */
export interface Scene {
    /**
     * From the left.
     */
    columns: SceneColumn[];
    lines: SceneLine[];
}

/**
 * Two people on one device, one against the computer, or one against a friend by link.
 */
export type GameKind = "local" | "solo" | "friend";

/**
 * What a [`Mark`] says of its cell.
 */
export type MarkKind = "threat" | "waiting" | "danger" | "ghost" | "focus" | "take" | "avoid";

/**
 * What a learner can do on the board to understand a reason.
 */
export type Sequel = { kind: "challenge"; challenge: Challenge } | { kind: "walk"; steps: GameView[]; then: Reason };

/**
 * What a pasted text means, and what else it would mean if it were taken another way.
 */
export interface Pasted {
    reading: Reading;
    /**
     * If the text is refused for having several meanings, those.
     */
    meanings: Meaning[];
    /**
     * With columns counted from 0.
     */
    from_zero: Reading | null;
    /**
     * If the other colour began.
     */
    other_began: Reading | null;
}

/**
 * What ended a game: a [`GameEnd`] without its winner.
 */
export type EndedBy = "four" | "full-board" | "resignation" | "time" | "decision";

/**
 * What one player can take from a game.
 */
export interface PlayerReview {
    player: Player;
    tour: Tour;
    /**
     * Whether there is anything to learn, and its lesson if the coach has one.
     */
    has_lesson: boolean;
    lesson: Lesson | null;
    /**
     * If the tour is about a slip of the player's, the question that comes back among their puzzles.
     */
    question: Question | null;
    /**
     * The position of a win that the player spoiled or gave up, as digits.
     */
    spoiled: string | null;
    /**
     * If they lost: a position from which to play the winner's side.
     */
    other_side: string | null;
}

/**
 * What stands out about a move.
 */
export type Judgement = "turning-point" | "slip" | "theory" | "praised";

/**
 * What the coach can say, the most urgent first. A fork forces four with the move after.
 */
export type AdviceKind = "win-now" | "double-threat" | "must-block" | "fork" | "no-defence" | "open-three" | "fork-threat" | "under-threat" | "allows-fork" | "waiting-threat" | "calm";

/**
 * Who played one side. A person played on this device, and a friend on another.
 */
export type Seat = { kind: "person"; name: string } | { kind: "friend"; name: string } | { kind: "computer"; level: number };

/**
 * Whose turn it is, or how the game ended.
 *
 * It displays as `turn-1`, `turn-2`, `won-1`, `won-2` or `draw`.
 */
export type Status = `turn-${Player}` | `won-${Player}` | 'draw';

/**
 * Why a tour stops.
 */
export type StopKind = "happened" | "allowed" | "better" | "played-on" | "spoiled" | "escape" | "lost" | "turning-point" | "their-slip" | "opening" | "plan" | "block" | "end";

/**
 * Why the story stops at a move.
 */
export type MomentKind = "threat" | "plan" | "turning-point" | "last-chance" | "finish";


/**
 * What the game page's coach says to the player to move.
 */
export function advice(moves: string): AdviceView;

/**
 * Whether these are the digits of a game that can have ended so.
 */
export function canEnd(moves: string, by: string, winner?: number | null): boolean;

/**
 * The game with its end. Throws unless it [`can_end`] so.
 */
export function endedView(moves: string, by: EndedBy, winner?: number | null): GameView;

/**
 * Whether these are the digits of a game, finished or not.
 */
export function isGame(moves: string): boolean;

/**
 * The game as its stones show it.
 */
export function view(moves: string): GameView;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly advice: (a: number, b: number) => [number, number, number];
    readonly canEnd: (a: number, b: number, c: number, d: number, e: number) => number;
    readonly endedView: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly isGame: (a: number, b: number) => number;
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
