/** The lines that have been tried, as digits, and a place on one of them. None begins another. */
export interface Study {
  lines: readonly string[];
  line: string;
  ply: number;
}

export const studyOf = (moves: string): Study => ({
  lines: [moves],
  line: moves,
  ply: moves.length,
});

export const movesOf = ({ line, ply }: Study): string => line.slice(0, ply);

export function atPly(study: Study, ply: number): Study {
  return { ...study, ply: Math.max(0, Math.min(study.line.length, ply)) };
}

/** Goes to the end of `moves`, along a line that is there already if it can. */
export function reaching(study: Study, moves: string): Study {
  const known = [study.line, ...study.lines].find((line) => line.startsWith(moves));
  if (known !== undefined) return { ...study, line: known, ply: moves.length };
  const lines = [...study.lines.filter((line) => !moves.startsWith(line)), moves];
  return { lines, line: moves, ply: moves.length };
}

/** Every other line, with the ply of its first move that differs. */
export function variations({ lines, line }: Study): { line: string; ply: number }[] {
  return lines
    .filter((other) => other !== line)
    .map((other) => ({ line: other, ply: [...other].findIndex((move, i) => move !== line[i]) + 1 }))
    .sort((a, b) => a.ply - b.ply);
}
