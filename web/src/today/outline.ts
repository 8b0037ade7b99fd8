import { type Outline, outline, placedLevel } from '#wasm/course';
import { bestBeaten, namesOf } from '../library/learning';
import type { Practice } from '../library/practice';

/** The course, which goes on from where the learner's results place them. */
export function outlineOf(practice: Practice): Outline {
  const done = namesOf(practice, 'lesson');
  const ratings = (solved: boolean): Uint16Array =>
    Uint16Array.from(
      practice.attempts.filter((it) => it.solved === solved),
      (it) => it.rating,
    );
  return outline(done, placedLevel(bestBeaten(practice), done, ratings(true), ratings(false)));
}
