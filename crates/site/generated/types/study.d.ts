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
 * A game that ends with a slip, and the name of the lesson that punishes it.
 */
export interface Trap {
    moves: string;
    lesson: string;
}

/**
 * A game to win against a level. The learner has the side to move.
 */
export interface StageTest {
    level: number;
    moves: string;
}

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
 * A kept game, and the learner's day on which it ended.
 */
export interface DatedGame {
    day: number;
    record: GameRecord;
}

/**
 * A lesson of the course. The guide has the first twelve too.
 */
export type Lesson = "missed-win" | "centre" | "double-threat" | "waiting-threat" | "check-above" | "safe-moves" | "late-block" | "playing-under" | "missed-diagonal" | "open-three" | "diagonal" | "rules" | "stacked-threats" | "forcing-chain" | "zugzwang" | "follow-up" | "odd-even" | "pairs" | "hold-draw" | "undercut" | "several-threats" | "first-moves" | "routine" | "quiet-turns" | "reading-marks" | "attack-cells" | "defence-cells" | "stop-threats";

/**
 * A lesson or a test.
 */
export interface Unit {
    id: string;
    done: boolean;
    /**
     * The puzzles that practise a lesson.
     */
    theme: Theme | null;
    /**
     * Finishing wins practises it.
     */
    finishes: boolean;
    test: StageTest | null;
}

/**
 * A line as its page shows it.
 */
export interface TrainingView {
    phase: TrainingPhase;
    board: GameView;
    learner: Player;
    goal: Goal;
    /**
     * The id of its chapter, if it is a line.
     */
    chapter: string | null;
    /**
     * The move that is shown, or the line's reply.
     */
    column: number | null;
    reason: MoveReason | null;
    plan: GivenPlan | null;
    /**
     * Whether the plan is more than the routine. Its marks may be hidden.
     */
    has_marks: boolean;
    /**
     * How much help the plan is finished with.
     */
    help: Help;
}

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
 * A line to play, and the moves that are on the board. Only the last may leave the line.
 */
export interface Training {
    kind: TrainingKind;
    line: string;
    played: string;
    /**
     * The present entry has been shown, so it cannot be recalled unaided.
     */
    is_told: boolean;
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
 * A move that gave the goal away.
 */
export interface FinishSlip {
    /**
     * What is left for the learner.
     */
    outcome: Outcome;
    /**
     * The position before it, to come back.
     */
    question: Question;
}

/**
 * A plan with no first move that is in force from the start. Its marks are as they are displayed.
 */
export interface GivenPlan {
    player: Player;
    goal: Goal;
    marks: string;
}

/**
 * A player's slip, counted by the guide's lesson that would have prevented it.
 */
export interface Habit {
    player: Player;
    lesson: Lesson;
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
 * A position being finished, as its page shows it.
 */
export interface FinishView {
    phase: FinishPhase;
    learner: Player;
    goal: Goal;
    board: GameView;
    has_plan: boolean;
    /**
     * The plan has been found just now, in the course of the game.
     */
    is_new_plan: boolean;
    /**
     * The learner is to move, and their last move kept the goal but left the given plan.
     */
    has_left_plan: boolean;
    /**
     * The move to play if the help tells it, or the step that a slip missed.
     */
    pointer: Pointer | null;
    /**
     * What else there is to say of that.
     */
    asides: Pointer[];
    /**
     * The four that the learner's last move overlooked, though it kept the win.
     */
    overlooked: Pointer | null;
    slip: FinishSlip | null;
    /**
     * Playing against the plan.
     */
    sequel: Sequel | null;
}

/**
 * A position that comes back, as a missed puzzle does.
 */
export interface Studied {
    moves: string;
    day: number;
    streak: number;
    /**
     * The move that was studied, and how far. The first release stored neither.
     */
    column: number | null;
    stage: Stage | null;
}

/**
 * A position that was finished, and the most help that it took.
 */
export interface Finished {
    moves: string;
    help: Help;
    has_slipped: boolean;
}

/**
 * A position to finish.
 */
export interface FinishTask {
    moves: string;
    help: Help;
    /**
     * It was slipped before, and its time has come.
     */
    returned: Question | null;
    /**
     * Its streak once it is finished on time.
     */
    streak: number | null;
    grades: FinishGrade[];
}

/**
 * A position with each of its moves.
 */
export interface Exploration {
    board: GameView;
    /**
     * From the left.
     */
    moves: OpeningMove[];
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
 * A purpose, and how many lines are drawn for it.
 */
export interface MoveReason {
    purpose: Purpose;
    lines: number;
}

/**
 * A puzzle as its page shows it.
 */
export interface SolvingView {
    phase: Phase;
    board: GameView;
    /**
     * Once the solution is shown: its moves from where the learner stopped, with the replies,
     */
    solution: PlayedMove[];
    /**
     * and the other columns that were right in place of its first.
     */
    also: number[];
}

/**
 * A question that comes back.
 */
export interface Returning {
    question: Question;
    /**
     * When it was last missed or answered on time.
     */
    day: number;
    /**
     * How often it has been answered on time since it was last missed.
     */
    streak: number;
}

/**
 * A question to put to the learner.
 */
export interface Drill {
    question: Question;
    objective: Objective;
    /**
     * None for a position that is not in the set.
     */
    puzzle: PuzzleView | null;
    /**
     * The theme that the learner knows beforehand.
     */
    theme: Theme | null;
    /**
     * It was missed before, and its time has come.
     */
    returned: boolean;
    /**
     * The puzzle has had its first try, so it no longer changes the rating.
     */
    repeat: boolean;
}

/**
 * A reason, the number of its step in the routine, and the columns that it is about.
 */
export interface Pointer {
    why: Why;
    step: number | null;
    columns: number[];
}

/**
 * A right first move.
 */
export interface PaperAnswer {
    column: number;
    /**
     * One way in which play goes on: the opponent's column, the pupil's, and so on.
     */
    sequel: number[];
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
 * A stage's lessons, and then its test.
 */
export interface StageView {
    units: Unit[];
}

/**
 * A step as its page shows it.
 */
export interface StepView {
    /**
     * How many steps the lesson has.
     */
    count: number;
    is_drill: boolean;
    phase: StepPhase;
    board: GameView;
    learner: Player;
    /**
     * What the present turn asks for, and the cells that answer it.
     */
    ask: Ask | null;
    right: string[];
    remark: StepRemark | null;
    /**
     * The step of the routine that the last move followed or missed.
     */
    pointer: Pointer | null;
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
 * A task to do `count` times.
 */
export interface Part {
    task: Task;
    count: number;
    done: number;
    /**
     * The task's tally when it was dealt.
     */
    before: number;
    /**
     * It was chosen for a slip in the learner's own games.
     */
    mends: boolean;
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
 * A week from Monday to Sunday, so many weeks `ago`.
 */
export interface Week {
    ago: number;
    games: number;
    slips: number;
}

/**
 * All that Today is worked out from.
 */
export interface Diary {
    learner: Learner;
    studies: Studies;
    /**
     * The text of each repertoire that has been studied.
     */
    repertoires: string[];
    /**
     * The ids of the lessons and tests that are done, oldest first.
     */
    done: string[];
    /**
     * The days with any learning, in any order.
     */
    days: number[];
    /**
     * How many wins were finished, and the days on which any was.
     */
    finished: number;
    finish_days: number[];
    /**
     * Oldest first.
     */
    games: DatedGame[];
}

/**
 * All that a learner has done. Days are counted from 1 January 1970, by their own calendar.
 */
export interface Learner {
    /**
     * Oldest first.
     */
    tries: FirstTry[];
    returning: Returning[];
    today: number;
    /**
     * The strongest level that they have beaten, or 0.
     */
    beaten?: number;
}

/**
 * All that a learner has studied.
 */
export interface Studies {
    positions: Studied[];
    today: number;
}

/**
 * All that bears on the choice.
 */
export interface Finisher {
    learner: Learner;
    finished: Finished[];
}

/**
 * All that decides a sheet. No theme means a mix.
 */
export interface SheetSettings {
    theme: Theme | null;
    difficulty: Difficulty;
    pages: number;
    seed: number;
}

/**
 * Each legal column's result, from the left.
 */
export interface ColumnScores {
    columns: ColumnScore[];
}

/**
 * Each names a message of the exercises. `Hint` and `Won` have one for each exercise.
 */
export type RemarkKind = "hint" | "won" | "both-ends" | "outrun" | "other-end" | "can-win" | "must-block" | "both-wait" | "one-waits" | "try-under" | "counter" | "supported" | "both-blocked" | "at-edge" | "end-taken" | "ends-taken" | "one-end" | "again-inside" | "again-clear" | "plan" | "no-plan" | "ended-won" | "ended-straight" | "ended-elsewhere" | "ended-draw";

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
 * How a learner has done with puzzles.
 */
export interface PuzzleProgress {
    themes: Mastery[];
    /**
     * None before the first try.
     */
    rating: number | null;
    provisional: boolean;
}

/**
 * How a learner stands today.
 */
export interface Today {
    /**
     * How many puzzles and mistakes are due, and how many opening positions.
     */
    due: number;
    openings_due: number;
    /**
     * How many of the course's lessons and tests are done, of how many.
     */
    done: number;
    count: number;
    /**
     * The days in a row with any learning. Until today is over, yesterday's run stands.
     */
    run: number;
    has_counted: boolean;
    trend: Trend | null;
}

/**
 * How a learner stands with one side.
 */
export interface RepertoireMap {
    side: Player;
    /**
     * How many of its entries are learnt, and how many are due.
     */
    count: number;
    known: number;
    due: number;
    /**
     * The share of games that learnt entries alone bring to a plan, in percent.
     */
    covered: number;
    /**
     * The likeliest comes first.
     */
    chapters: ChapterStanding[];
}

/**
 * How a learner stands.
 */
export interface Standing {
    rating: number;
    provisional: boolean;
    /**
     * How many questions are due, and how many will come back at all.
     */
    due: number;
    waiting: number;
}

/**
 * How a line stands.
 */
export type TrainingPhase = "teach" | "ask" | "replying" | "other" | "wrong" | "plan" | "done";

/**
 * How a puzzle stands.
 */
export type Phase = "open" | "replying" | "wrong" | "solved" | "shown";

/**
 * How a step stands.
 */
export type StepPhase = "look" | "open" | "replying" | "wrong" | "done";

/**
 * How far a learner has come with an entry.
 */
export type Stage = "added" | "shown" | "recalled";

/**
 * How far the learner has come.
 */
export interface ExerciseView {
    solved: boolean;
    board: GameView;
    /**
     * The sentences to say, in order.
     */
    remarks: Remark[];
    /**
     * For a diagonal: its cells from the left, and how many cells lie under them.
     */
    steps: DiagonalStep[];
    supports: number;
}

/**
 * How hard the puzzles of a sheet are.
 */
export type Difficulty = "beginner" | "easy" | "medium" | "hard";

/**
 * How it stands.
 */
export type FinishPhase = "open" | "replying" | "slipped" | "done";

/**
 * How many of a theme's latest first tries were `solved`, out of a full `count`.
 */
export interface Mastery {
    theme: Theme;
    solved: number;
    tried: number;
    count: number;
}

/**
 * How much a finding settles.
 */
export type Grade = "proof" | "line" | "hint";

/**
 * How much is shown, from the most.
 */
export type Help = "told" | "marks" | "none";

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
 * One cell of a diagonal, and how many more stones its column needs.
 */
export interface DiagonalStep {
    column: number;
    row: number;
    needed: number;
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
 * One habit at most for each player: that of the slip that they are told to practise.
 */
export interface Habits {
    shown: Habit[];
    faults: Fault[];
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
 * One move, for the player who plays it.
 */
export interface OpeningMove {
    column: number;
    outcome: Outcome;
    /**
     * It gives a result away, and is often played.
     */
    is_trap: boolean;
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
 * One puzzle of a sheet.
 */
export interface PaperPuzzle {
    /**
     * Counted from 1 through all pages.
     */
    number: number;
    id: string;
    mover: Player;
    task: PaperTask;
    scene: Scene;
    /**
     * Every right first move, from the left.
     */
    answers: PaperAnswer[];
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
 * One sentence about the learner's last move.
 */
export interface StepRemark {
    kind: StepRemarkKind;
    cell: string;
    cells: string[];
    count: number;
}

/**
 * One sentence, about a player and some cells.
 */
export interface Remark {
    kind: RemarkKind;
    player: Player;
    cells: string[];
}

/**
 * Something to do.
 */
export type Task = { kind: "due" } | { kind: "openings" } | { kind: "lesson"; id: string } | { kind: "drill"; theme: string | null } | { kind: "finish"; grade: number | null } | { kind: "game"; level: number };

/**
 * The common traps, the likeliest first.
 */
export interface Traps {
    traps: Trap[];
}

/**
 * The faults in the kept game with this id.
 */
export interface Reviewed {
    id: string;
    faults: Fault[];
}

/**
 * The first of Red's moves that is not the strategy's.
 */
export interface Departure {
    kind: DepartureKind;
    /**
     * The move's number, from 1, and the column that the strategy plays instead.
     */
    ply: number;
    column: number;
    /**
     * The moves up to the last entry that was met, and whether that is learnt.
     */
    moves: string;
    is_learnt: boolean;
    /**
     * What to store so that its line comes back tomorrow, unless it does so by then anyway.
     */
    added: Studied | null;
}

/**
 * The first try at a puzzle, with the puzzle's rating at the time.
 */
export interface FirstTry {
    puzzle: string;
    solved: boolean;
    rating: number;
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
 * The latest weeks, oldest first, from the first of them with a game.
 */
export interface Trend {
    counted: Counted;
    weeks: Week[];
}

/**
 * The learner's results against one level.
 */
export interface LevelRecord {
    level: number;
    wins: number;
    draws: number;
    losses: number;
}

/**
 * The level to play next, unless no game shows anything, and the levels that have been beaten.
 */
export interface LevelStanding {
    suggested: number | null;
    beaten: number[];
}

/**
 * The name of the lesson that a player should practise after a slip of their own.
 */
export interface Fault {
    player: Player;
    lesson: string;
}

/**
 * The plan for the position after a challenge's first move.
 */
export interface ChallengePlan {
    first: number | null;
    take: string[];
    avoid: string[];
}

/**
 * The point of a puzzle.
 */
export type Theme = "win-now" | "block" | "diagonal" | "dont-play-under" | "double-threat" | "stacked-threats" | "forcing-chain" | "waiting-threat" | "safe-moves" | "hold-draw" | "stop-threats" | "cut-line";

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
 * The same for one chapter. An entry that two chapters reach counts in both.
 */
export interface ChapterStanding {
    id: string;
    /**
     * The moves before the reply that it is named for, and the columns of that reply.
     */
    stem: string;
    replies: string;
    count: number;
    known: number;
    /**
     * Its share of all games, in percent.
     */
    share: number;
}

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
 * The training after a deed, and what to store.
 */
export interface TrainingStep {
    training: Training;
    studied: Studied | null;
}

/**
 * The whole course, as one learner stands in it.
 */
export interface Outline {
    stages: StageView[];
    /**
     * The id of what to do next, unless all is done.
     */
    next: string | null;
    /**
     * How many of its lessons and tests are done, of how many.
     */
    done: number;
    count: number;
}

/**
 * The whole games against each level, from the weakest.
 */
export interface Ladder {
    levels: LevelRecord[];
}

/**
 * The wins with one number of marks, named by that number, or all the draws, named `draw`.
 */
export interface FinishGrade {
    name: string;
    done: number;
    count: number;
}

/**
 * Two people on one device, one against the computer, or one against a friend by link.
 */
export type GameKind = "local" | "solo" | "friend";

/**
 * What Red's move differed from.
 */
export type DepartureKind = "other" | "wrong" | "plan";

/**
 * What a [`Mark`] says of its cell.
 */
export type MarkKind = "threat" | "waiting" | "danger" | "ghost" | "focus" | "take" | "avoid";

/**
 * What a learner can do on the board to understand a reason.
 */
export type Sequel = { kind: "challenge"; challenge: Challenge } | { kind: "walk"; steps: GameView[]; then: Reason };

/**
 * What a learner has done from one position.
 */
export interface Finishing {
    moves: string;
    /**
     * Both sides' stones since, as digits. Those from a slip or an illegal one on are ignored.
     */
    played: string;
    help: Help;
    /**
     * Without one, the learner has the winner's side and the coach finds a plan.
     */
    plan: GivenPlan | null;
}

/**
 * What a move did. Each names a message `course-said-…`.
 */
export type StepRemarkKind = "leaves-threat" | "plays-under" | "allows-fork" | "spoils-threat" | "one-threat" | "elsewhere" | "no-four" | "fewer-lines" | "no-threat" | "off-plan" | "loses" | "only-draws" | "harmless" | "off-routine" | "dropped" | "four" | "blocked" | "most-lines" | "stopped" | "safe" | "waits" | "answered" | "wins" | "draws" | "cuts" | "opens-own" | "opens-theirs" | "followed";

/**
 * What a move does. Of those that are true of it, the first is given.
 */
export type Purpose = "blocks" | "stops-double" | "threatens" | "waits" | "cuts" | "alone" | "pairs" | "spoils" | "opens" | "passes";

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
 * What a puzzle asks for. On paper only the first move is written down.
 */
export type PaperTask = "make-four" | "win" | "draw" | "survive";

/**
 * What a turn asks for. Each names a message `course-ask-…`.
 */
export type Ask = "drop" | "four" | "block" | "centre" | "fork" | "stop-fork" | "safe" | "wait" | "follow-up" | "pair" | "win" | "draw" | "take-to-win" | "take-to-hold" | "avoid" | "routine" | "play-out";

/**
 * What a wish comes to.
 */
export interface Worksheet {
    /**
     * What was asked for, with a default in place of whatever is missing or refused.
     */
    settings: SheetSettings;
    /**
     * Empty after a refusal.
     */
    pages: PaperPuzzle[][];
    refusal: NoSheet | null;
}

/**
 * What a wish comes to.
 */
export type Dealt = { drill: Drill } | { refused: NoDrill };

/**
 * What an address asks for, as it was typed.
 */
export interface SheetWish {
    theme: string | null;
    difficulty: string | null;
    pages: string | null;
    seed: string | null;
}

/**
 * What an address asks for, as it was typed. Nothing at all means mixed puzzles.
 */
export interface Wish {
    id: string | null;
    theme: string | null;
    mode: string | null;
}

/**
 * What an address asks for. With nothing, it is what is due, or else the learner's next.
 */
export interface FinishWish {
    moves: string | null;
    /**
     * The name of a grade.
     */
    grade: string | null;
    /**
     * The position just before, which is not dealt again.
     */
    after: string | null;
}

/**
 * What ended a game: a [`GameEnd`] without its winner.
 */
export type EndedBy = "four" | "full-board" | "resignation" | "time" | "decision";

/**
 * What happens in a training.
 */
export type Deed = { play: number } | "forget" | "finish";

/**
 * What is being played.
 */
export type TrainingKind = "line" | "review" | "summit";

/**
 * What is counted. Whoever no longer misses a block has the next thing counted.
 */
export type Counted = "missed-blocks" | "allowed-double-threats";

/**
 * What is told of a puzzle once it is over.
 */
export interface PuzzleView {
    id: string;
    theme: Theme;
    lesson: Lesson | null;
    rating: number;
}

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
 * What the learner has done with a question so far.
 */
export interface Solving {
    question: Question;
    /**
     * The learner's own moves, as digits. Only the last can be wrong.
     */
    played: string;
    /**
     * The reply to the last of them has had its moment, and is on the board.
     */
    replied: boolean;
    /**
     * The learner has asked for the solution.
     */
    gave_up: boolean;
    /**
     * How many hints they have asked for in this turn: one shows where to look, and two the move.
     */
    hints: number;
}

/**
 * What the learner is told to achieve. Exactly the right moves achieve it.
 */
export type Objective = "win" | "draw" | "survive" | "hold-out";

/**
 * What there is to choose from.
 */
export interface SheetChoices {
    themes: Theme[];
    difficulties: Difficulty[];
    most_pages: number;
}

/**
 * What there is to say of some cells. It ends the name of a message: `routine-told-…` for the
 * move to play, `routine-missed-…` for one that was not, and `routine-aside-…` for the rest.
 */
export type Why = "four" | "block" | "double-threat" | "under-theirs" | "allowing" | "only-safe" | "take" | "under-own" | "crossed" | "on-top" | "centre" | "first" | "unplanned" | "overrules" | "only-crossed" | "only-under-own" | "builds" | "cuts" | "threatened" | "punishes";

/**
 * What to store after a try.
 */
export interface Progress {
    first_try: FirstTry | null;
    /**
     * The question's new streak, from today, if that changes.
     */
    streak: number | null;
}

/**
 * What was dealt for a day. The caller keeps it, and has it brought up to date.
 */
export interface DayRound {
    day: number;
    parts: Part[];
}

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
 * Why a wish gives no drill.
 */
export type NoDrill = "unknown-id" | "unknown-theme" | "unknown-mode" | "none-due" | "only-finishes" | "none";

/**
 * Why a wish gives no sheet.
 */
export type NoSheet = { kind: "bad-theme"; value: string } | { kind: "bad-difficulty"; value: string } | { kind: "bad-pages"; value: string } | { kind: "bad-seed"; value: string } | { kind: "too-few"; found: number; needed: number; enough: Difficulty[] };

/**
 * Why the story stops at a move.
 */
export type MomentKind = "threat" | "plan" | "turning-point" | "last-chance" | "finish";


/**
 * Judges a try at the named exercise of the guide. Throws if there is none of that name.
 */
export function exercise(name: string, moves: string): ExerciseView;

/**
 * Whether these are the digits of a game, finished or not.
 */
export function isGame(moves: string): boolean;

/**
 * A study's `lines` after the first `ply` of `moves`, which become its present line.
 */
export function studyAlong(lines: string, moves: string, ply: number): StudyView;

/**
 * A study's `lines` at the end of `moves`, which join them if they are new.
 */
export function studyAt(lines: string, moves: string): StudyView;

export type InitInput = RequestInfo | URL | Response | BufferSource | WebAssembly.Module;

export interface InitOutput {
    readonly memory: WebAssembly.Memory;
    readonly exercise: (a: number, b: number, c: number, d: number) => [number, number, number];
    readonly isGame: (a: number, b: number) => number;
    readonly studyAlong: (a: number, b: number, c: number, d: number, e: number) => [number, number, number];
    readonly studyAt: (a: number, b: number, c: number, d: number) => [number, number, number];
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
