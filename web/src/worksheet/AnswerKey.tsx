import { Fragment, type JSX } from 'preact';
import type { PaperPuzzle, SheetSettings } from '#wasm/progress';
import { t } from '../lib/messages';
import { sheetLink } from './address';
import { markText, themeText } from './words';

function entry({ id, number, answers }: PaperPuzzle): JSX.Element {
  return (
    <li key={id} value={number} data-answer={id}>
      {answers.map(({ column, sequel }, index) => (
        <Fragment key={column}>
          {index > 0 && ` ${t('worksheet-key-or')} `}
          <b data-accepted={column}>{t('worksheet-key-column', { column })}</b>
          {sequel.length > 0 && ` (${sequel.join(', ')})`}
        </Fragment>
      ))}
    </li>
  );
}

/** The answers to all pages, on a page of their own. */
export function AnswerKey(props: { settings: SheetSettings; pages: PaperPuzzle[][] }): JSX.Element {
  const { settings, pages } = props;
  const needsLead = pages.flat().some(({ answers }) => answers[1] || answers[0]?.sequel.length);
  return (
    <section class="paper paper-key" data-sheet-key="">
      <h2>{t('worksheet-key', { theme: themeText(settings.theme) })}</h2>
      {needsLead && <p>{t('worksheet-key-lead')}</p>}
      {pages.map((puzzles, index) => (
        <ol key={index}>{puzzles.map(entry)}</ol>
      ))}
      <p class="paper-foot">
        {markText(settings)} · {sheetLink(settings)}
      </p>
    </section>
  );
}
