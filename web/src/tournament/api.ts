// biome-ignore-all format: generated from crates/server/src/api/tournaments/types.rs
// To rewrite it: SAMOK_UPDATE_TYPES=1 cargo test -p samok-server --lib

import type { EndedBy, Player } from '#wasm/game';
import type { ClockSetting, ClockState } from '../room/api';

/**
 * A tournament as one member sees it.
 */
export interface TournamentState extends TournamentSummary, MemberView {}

/**
 * What differs from member to member.
 */
export interface MemberView {
    /**
     * Null for the host.
     */
    me: Me | null;
    /**
     * The games of each pairing of the last round, as they stand now. Null for a player.
     */
    wall: TournamentGame[][] | null;
    /**
     * Those whom the host has removed. Null for a player.
     */
    removed: TournamentPlayer[] | null;
    /**
     * The latecomers whom the host has yet to admit. Null for a player.
     */
    waiting: TournamentPlayer[] | null;
    /**
     * Null for a player.
     */
    hosting: HostingState | null;
}

/**
 * What every member sees alike.
 */
export interface TournamentSummary {
    code: string;
    /**
     * Rises by 1 with each stored change. A move counts only if it ends a game.
     */
    version: number;
    name: string | null;
    system: TournamentSystem;
    /**
     * How many rounds there will be.
     */
    rounds: number;
    /**
     * The last round that has started, or 0.
     */
    round: number;
    /**
     * The games of a pairing.
     */
    games: number;
    clock: ClockSetting | null;
    /**
     * Whether the host lets more players in.
     */
    open: boolean;
    /**
     * The most players that it takes.
     */
    capacity: number;
    /**
     * How many more can be admitted.
     */
    vacancies: number;
    /**
     * When it is deleted unless it changes, in seconds since 1970.
     */
    expires: number;
    phase: TournamentPhase;
    /**
     * How many games are being played.
     */
    running: number;
    /**
     * How many of those the host has paused.
     */
    paused_games: number;
    /**
     * The ids of those who sit the last round out.
     */
    byes: number[];
    /**
     * From the top.
     */
    standings: TournamentStanding[];
}

export type TournamentSystem = "swiss" | "round-robin";

/**
 * Before the first round, in a round, between two, and after the last.
 */
export type TournamentPhase = "lobby" | "playing" | "paused" | "finished";

export interface TournamentPlayer {
    /**
     * Their place in the order of joining, from 0.
     */
    id: number;
    name: string;
}

export interface TournamentStanding extends TournamentPlayer {
    /**
     * Players who are level on every tie-break share it.
     */
    rank: number;
    /**
     * A win is 1 and a draw a half. A bye counts as if all of its games were won.
     */
    points: number;
    wins: number;
    draws: number;
    losses: number;
    byes: number;
    /**
     * The first tie-break.
     */
    buchholz: number;
    /**
     * The second tie-break.
     */
    sonneborn_berger: number;
    /**
     * The points of each round; null for one that they had no part in.
     */
    by_round: (number | null)[];
    /**
     * The next who joins under this name takes this place.
     */
    seat_offered: boolean;
}

export interface TournamentGame {
    /**
     * A second game's room is made when the first game ends.
     */
    room: string;
    round: number;
    /**
     * Its place in the pairing, from 1.
     */
    number: number;
    /**
     * Player 1, then Player 2.
     */
    players: [TournamentPlayer, TournamentPlayer];
    /**
     * While it runs, only the wall has these.
     */
    moves: string;
    ended_by: EndedBy | null;
    /**
     * Null for a draw, and while it runs.
     */
    winner: Player | null;
    /**
     * The host has settled it as a loss for both.
     */
    absent: boolean;
    /**
     * Only on the wall, and while it runs.
     */
    live: LiveGame | null;
}

export interface LiveGame {
    clock: ClockState | null;
    /**
     * Whether Player 1 and Player 2 are in the room.
     */
    present: [boolean, boolean];
    paused: boolean;
}

/**
 * A player's own part.
 */
export interface Me {
    id: number;
    name: string;
    /**
     * The room of the game to play now.
     */
    room: string | null;
    /**
     * The token of the seat there.
     */
    token: string | null;
    /**
     * The side to play there.
     */
    player: Player | null;
    /**
     * All of their games, in order.
     */
    games: TournamentGame[];
}

/**
 * How this device stands among those that host the tournament.
 */
export interface HostingState {
    /**
     * It alone may delete the tournament.
     */
    first: boolean;
    /**
     * How many came after it. It can shut these out, and they cannot shut it out.
     */
    later_devices: number;
    /**
     * It has made a link that still works.
     */
    link: boolean;
}

/**
 * What makes one more device a host, once.
 */
export interface HostLink {
    /**
     * The server cannot show it again.
     */
    secret: string;
    /**
     * For how long it works.
     */
    minutes: number;
}

export interface GameChange {
    paused: boolean;
}

export interface TournamentGames {
    /**
     * In order.
     */
    games: TournamentGame[];
}

export interface TournamentRequest {
    /**
     * At most 60 characters once trimmed.
     */
    name?: string;
    /**
     * `swiss` unless told.
     */
    system?: TournamentSystem;
    /**
     * A round robin needs none: it has as many as it takes.
     */
    rounds?: number;
    /**
     * The games of a pairing; 2 unless told.
     */
    games?: number;
    clock?: ClockSetting | null;
}

export interface TournamentCreated {
    code: string;
    /**
     * The host's secret. The server cannot show it again.
     */
    token: string;
}

export interface Membership {
    /**
     * A member's secret. The server cannot show it again.
     */
    token: string;
}

/**
 * What is left out stays as it is.
 */
export interface TournamentChange {
    open?: boolean;
    /**
     * No fewer than have started.
     */
    rounds?: number;
    /**
     * Stops every running game, or lets them all go on.
     */
    paused?: boolean;
}

/**
 * What is left out stays as it is.
 */
export interface PlayerChange {
    name?: string;
    /**
     * Whoever is removed loses the games that they still had in this round.
     */
    removed?: boolean;
    /**
     * With `removed: false`, undoes the removal whole: the games that it cost this round go on.
     */
    restore_games?: boolean;
    /**
     * Lets a latecomer in, or turns them away.
     */
    admitted?: boolean;
    /**
     * Lets the next who joins under this name take this place, even through a closed door.
     */
    seat_offered?: boolean;
}

export interface ResultRequest {
    result: GameResult;
    /**
     * Lets it replace the result of a game that has ended.
     */
    correction?: boolean;
}

export type GameResult = "won-1" | "won-2" | "draw" | "both-absent";
