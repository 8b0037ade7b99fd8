import type { JSX } from 'preact';
import { themes, type Wish } from '#wasm/puzzles';
import { pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { wishLink } from './address';

/** `due` counts the questions whose time has come. */
export function Chooser({ current, due }: { current: Wish | null; due: number }): JSX.Element {
  const choice = (wish: Partial<Wish>, text: string): JSX.Element => {
    const chosen =
      current && current.theme === (wish.theme ?? null) && current.mode === (wish.mode ?? null);
    return (
      <a key={text} class="button" href={wishLink(wish)} aria-current={chosen ? 'true' : undefined}>
        {text}
        {wish.mode === 'due' && due > 0 && <b data-due={due}>{due}</b>}
      </a>
    );
  };
  return (
    <nav class="puzzle-chooser" aria-label={t('puzzles-choose')}>
      <div>
        {choice({}, t('puzzles-mode-mixed'))}
        {choice({ mode: 'daily' }, t('puzzles-mode-daily'))}
        {choice({ mode: 'streak' }, t('puzzles-mode-streak'))}
        {choice({ mode: 'due' }, t('puzzles-mode-due'))}
        <a class="button" data-action="finish" href={pageLink('finish')}>
          {t('board-to-finish-win')}
        </a>
      </div>
      <h2>{t('puzzles-themes')}</h2>
      <div>{themes().map((theme) => choice({ theme }, t(`puzzles-theme-${theme}`)))}</div>
    </nav>
  );
}
