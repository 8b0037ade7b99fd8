import type { JSX } from 'preact';
import { lessonLink, pageLink } from '../lib/links';
import { t } from '../lib/messages';

interface Advice {
  text: string;
  lesson: string | null;
}

/** The coach's sentences, and a link to the most specific lesson behind them. */
export function Reason({ parts }: { parts: readonly Advice[] }): JSX.Element {
  const lesson = parts.findLast((part) => part.lesson)?.lesson;
  return (
    <p data-reason="">
      {parts.map((part) => part.text).join(' ')}{' '}
      {lesson && (
        <a class="review-lesson" href={lessonLink(lesson)} data-lesson={lesson}>
          {t('review-lesson')}
        </a>
      )}
    </p>
  );
}

export function AnalysisLink({ moves }: { moves: string }): JSX.Element {
  return (
    <a class="button" data-action="analyse" href={pageLink('analysis', moves)}>
      {t('review-analyse')}
    </a>
  );
}
