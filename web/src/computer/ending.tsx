// What the computer page says once a game is over, and which step it offers next.

import type { JSX } from 'preact';
import { t } from '../lib/messages';
import { Button } from '../table/Table';
import { Face } from './Face';
import { isFirstLevel, LEVELS, type Match } from './match';

export interface Ending {
  /** `beaten` is a win over the level, and `won-on` one that was played on from a position. */
  kind: 'beaten' | 'won-on' | 'lost' | 'resigned' | 'draw';
  level: number;
  /** Another level to play. */
  offer: number | null;
}

export function endingOf(match: Match, suggested: number | null): Ending | null {
  const { end, level, player, start } = match;
  if (!end) return null;
  if (end.winner === player) {
    if (start) return { kind: 'won-on', level, offer: null };
    return { kind: 'beaten', level, offer: LEVELS.find((other) => other > level) ?? null };
  }
  const kind = end.by === 'resignation' ? 'resigned' : end.winner ? 'lost' : 'draw';
  // Whoever has not won needs no harder opponent.
  return { kind, level, offer: suggested !== null && suggested < level ? suggested : null };
}

/** The obvious step after a game. A beginner who has not won just wants another go. */
export function stepAfter({ kind, level, offer }: Ending): 'up' | 'again' | 'review' {
  if (kind === 'beaten' && offer !== null) return 'up';
  const isUnwon = kind === 'lost' || kind === 'draw';
  return isUnwon && isFirstLevel(level) ? 'again' : 'review';
}

export function endingWords(ending: Ending, onLevel: (level: number) => void): JSX.Element {
  const { kind, level, offer } = ending;
  const isUp = stepAfter(ending) === 'up';
  const message = kind === 'beaten' && !isUp ? 'beaten-last' : kind;
  return (
    <>
      {kind === 'beaten' && (
        <i class="trophy">
          <Face level={level} />
        </i>
      )}
      <span>{t(`computer-end-${message}`, { level, name: t(`computer-level-${level}`) })}</span>
      {offer !== null && (
        <Button
          action="take-suggestion"
          primary={isUp}
          quiet={!isUp}
          onPress={() => onLevel(offer)}
        >
          {t(isUp ? 'computer-next' : 'computer-try', { level: offer })}
        </Button>
      )}
    </>
  );
}
