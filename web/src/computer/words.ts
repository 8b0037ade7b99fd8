import { t } from '../lib/messages';

export function levelTitle(level: number): string {
  return t('computer-level', { level, name: t(`computer-level-${level}`) });
}
