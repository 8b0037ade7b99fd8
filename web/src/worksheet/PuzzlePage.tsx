import type { JSX } from 'preact';
import type { PaperPuzzle, SheetSettings } from '#wasm/progress';
import { PLAYERS } from '../board/types';
import { t } from '../lib/messages';
import { Diagram, Stone } from './Diagram';
import { markText, stoneText, themeText } from './words';

interface Props {
  settings: SheetSettings;
  page: number;
  puzzles: PaperPuzzle[];
}

/** One printed page. Each explains itself, since a pupil may be handed any one of them. */
export function PuzzlePage({ settings, page, puzzles }: Props): JSX.Element {
  const { theme, pages } = settings;
  return (
    <section class="paper" data-sheet-page={page}>
      <div class="paper-head">
        <h2>{t('worksheet-sheet', { theme: themeText(theme) })}</h2>
        <p class="paper-name">{t('worksheet-name')}</p>
      </div>
      <p>{t('worksheet-rules')}</p>
      <p class="paper-legend">
        {PLAYERS.map((player) => (
          <span key={player}>
            <Stone player={player} /> {stoneText(player)}
          </span>
        ))}
        <b>{t(`worksheet-tip-${theme ?? 'mixed'}`)}</b>
      </p>
      <div class="paper-puzzles">
        {puzzles.map((puzzle) => (
          <div key={puzzle.id} class="paper-puzzle" data-puzzle={puzzle.id}>
            <h3>
              {puzzle.number}. <Stone player={puzzle.mover} />{' '}
              {t('worksheet-turn', { who: stoneText(puzzle.mover) })}
            </h3>
            <p>{t(`worksheet-task-${puzzle.task}`)}</p>
            <div class="paper-work">
              <Diagram puzzle={puzzle} />
              <p class="paper-answer">{t('worksheet-answer')}</p>
            </div>
          </div>
        ))}
      </div>
      <p class="paper-foot">
        {markText(settings)} · {t('worksheet-page', { page, pages })}
      </p>
    </section>
  );
}
