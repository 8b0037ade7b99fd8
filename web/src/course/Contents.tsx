import type { ComponentChildren, JSX } from 'preact';
import type { Outline, StageTest, Unit } from '#wasm/course';
import { useHand } from '../aids/useHand';
import { Face } from '../computer/Face';
import { lessonLink, pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { unitTitle } from './words';

export const testTask = ({ level, moves }: StageTest): string =>
  t(moves ? 'course-test-convert' : 'course-test-beat', { level });

/** The way on from a lesson or a test: to the next, and after the last to the openings. */
export function NextLink({ next }: { next: string | undefined }): JSX.Element {
  return (
    <a
      class="button primary"
      data-action="next-lesson"
      href={next ? lessonLink(next) : pageLink('openings')}
    >
      {next ? t('course-to-next', { title: unitTitle(next) }) : t('course-to-openings')}
    </a>
  );
}

interface Props {
  course: Outline;
  /** The address named a lesson that does not exist. */
  isLost: boolean;
  notice: ComponentChildren;
}

/** How far to the right the path has swung at each stop: 0, 1, 2, 1, and so on. */
const bendAt = (place: number): number => 2 - Math.abs((place % 4) - 2);

/** Every lesson as a stop on its stage's path, under the way to the next one. */
export function Contents({ course, isLost, notice }: Props): JSX.Element {
  const { stages, next, ...counts } = course;
  const lessons = stages.flatMap((stage) => stage.units).filter(({ test }) => !test);
  useHand(stages[0]?.units.some(({ id }) => id === next) ? { action: 'go-on' } : null);
  const row = (unit: Unit, place: number): JSX.Element => (
    <li key={unit.id} class={unit.done ? 'walked' : undefined} data-bend={bendAt(place)}>
      {!unit.test && (
        <svg class="path-way" viewBox="0 0 2 2" preserveAspectRatio="none" aria-hidden="true">
          <path
            d={`M${bendAt(place)} 0C${bendAt(place)} 1 ${bendAt(place + 1)} 1 ${bendAt(place + 1)} 2`}
          />
        </svg>
      )}
      <a
        href={lessonLink(unit.id)}
        data-unit={unit.id}
        data-done={unit.done ? '' : undefined}
        aria-current={unit.id === next ? 'step' : undefined}
      >
        <span class="unit-mark" aria-hidden="true">
          {unit.test ? <Face level={unit.test.level} /> : lessons.indexOf(unit) + 1}
        </span>
        <span>
          {unitTitle(unit.id)} {unit.test && <small>{testTask(unit.test)}</small>}
          {unit.done && <span class="visually-hidden"> {t('course-is-done')}</span>}
        </span>
      </a>
    </li>
  );
  return (
    <div class="table-alone course">
      {isLost && (
        <p class="card" role="alert" data-problem="">
          {t('course-unknown')}
        </p>
      )}
      <section class="card course-head stack">
        <h2>{t('course-heading')}</h2>
        <p>
          {next
            ? t(counts.done > 0 ? 'course-progress' : 'learn-description', counts)
            : t('course-all-done')}
        </p>
        {counts.done > 0 && <progress value={counts.done} max={counts.count} aria-hidden="true" />}
        {next ? (
          <a class="button primary" data-action="go-on" href={lessonLink(next)}>
            {t(counts.done > 0 ? 'course-go-on' : 'course-start')} · {unitTitle(next)}
          </a>
        ) : (
          <NextLink next={undefined} />
        )}
        <small>{t('course-any-order')}</small>
      </section>
      {notice}
      {stages.map((stage, index) => (
        <section key={stage.units[0]?.id} class="course-stage stack">
          <h2>{t('course-stage', { number: index + 1, name: t(`course-stage-${index + 1}`) })}</h2>
          <ol class="path">{stage.units.map(row)}</ol>
        </section>
      ))}
      <a class="button" data-action="finish" href={pageLink('finish')}>
        {t('course-to-finish')}
      </a>
      <small>{t('course-credit')}</small>
    </div>
  );
}
