import type { JSX } from 'preact';
import { LessonLink } from '../board/Links';

interface Advice {
  text: string;
  lesson: string | null;
}

/** The coach's sentences, and a link to the most specific lesson behind them. */
export function Reason({ parts }: { parts: readonly Advice[] }): JSX.Element {
  const lesson = parts.findLast((part) => part.lesson)?.lesson;
  return (
    <p data-reason="">
      {parts.map((part) => part.text).join(' ')} {lesson && <LessonLink lesson={lesson} />}
    </p>
  );
}
