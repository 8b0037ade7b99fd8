import type { Difficulty, Player, SheetSettings, Theme } from '#wasm/progress';
import { t } from '../lib/messages';

export const themeText = (theme: Theme | null): string =>
  t(theme ? `puzzles-theme-${theme}` : 'worksheet-mixed');

export const difficultyText = (difficulty: Difficulty): string =>
  t(`worksheet-difficulty-${difficulty}`);

export const stoneText = (player: Player): string => t(`worksheet-stone-${player}`);

/** What ties a printed page to its key. The seed goes as text, so that it gets no commas. */
export const markText = ({ difficulty, seed }: SheetSettings): string =>
  t('worksheet-mark', { difficulty: difficultyText(difficulty), seed: `${seed}` });
