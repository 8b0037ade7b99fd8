import * as v from 'valibot';
import type { Lesson } from '#wasm/game';
import { lessonLink } from '../lib/links';
import { parseJson } from '../lib/schema';
import { wishLink } from './address';

/** The theme of puzzles that practises each lesson, which the review's page carries. */
const THEMES = v.parse(
  v.record(v.string(), v.string()),
  parseJson(document.getElementById('drills')?.dataset.themes ?? '{}'),
);

/** Leads to the lesson's puzzles, to the lesson itself if it has none, and else to mixed puzzles. */
export function practiceLink(lesson: Lesson | null): string {
  const theme = (lesson && THEMES[lesson]) ?? null;
  return lesson && !theme ? lessonLink(lesson) : wishLink({ theme });
}
