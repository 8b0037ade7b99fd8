import { t } from '../lib/messages';

/** The title of a lesson or a test, by its id. */
export function unitTitle(id: string): string {
  const [, stage] = id.match(/^test-(\d)$/) ?? [];
  return stage ? t('today-test', { stage }) : t(`lesson-${id}`);
}
