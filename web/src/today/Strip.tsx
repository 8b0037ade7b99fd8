// What today holds for a learner, as a row of links.

import type { JSX } from 'preact';
import init, { type GameRecord, type Player, type Today, today } from '#wasm/progress';
import { unitTitle } from '../course/words';
import { lessonLink, pageLink } from '../lib/links';
import { t } from '../lib/messages';
import { dailyResult, dayNamed, dayOf, learnerOf, namesOf, studiesOf } from '../library/learning';
import type { Practice } from '../library/practice';
import { fetchRepertoire, studiedSides } from '../openings/fetchRepertoire';
import { wishLink } from '../puzzles/address';

export interface Agenda extends Today {
  isDailyDone: boolean;
}

/** Without its repertoire no opening can be trained, but all else can. */
const repertoireOrNone = (side: Player): Promise<string> => fetchRepertoire(side).catch(() => '');

/** `games` are those against the computer, which count towards the run of days too. */
export async function agendaOf(practice: Practice, games: GameRecord[]): Promise<Agenda> {
  const studied = Promise.all(studiedSides(practice).map(repertoireOrNone));
  const [repertoires] = await Promise.all([studied, init()]);
  const times = [...practice.attempts.map(({ at }) => at), ...games.map(({ ended }) => ended)];
  const days = [
    ...times.map((time) => dayOf(new Date(time))),
    ...namesOf(practice, 'day').map(dayNamed),
  ];
  const learner = learnerOf(practice);
  const diary = {
    learner,
    studies: studiesOf(practice),
    repertoires,
    done: namesOf(practice, 'lesson'),
    days: [...new Set(days.filter(Number.isInteger))],
  };
  return { ...today(diary), isDailyDone: dailyResult(practice, learner.today) !== undefined };
}

function tile(name: string, href: string, label: string, value: string): JSX.Element {
  return (
    <a class="button" href={href} data-today={name}>
      <small>{label}</small> <b>{value}</b>
    </a>
  );
}

/** Where room is short, it `isCompact`: it leads to the page, and has one link for all that is due. */
export function Strip({ agenda, isCompact }: { agenda: Agenda; isCompact?: boolean }): JSX.Element {
  const { due, openings_due, next, run, isDailyDone } = agenda;
  const isMerged = isCompact && due > 0 && openings_due > 0;
  const dueTile = (name: string, href: string, count: number): JSX.Element | false =>
    count > 0 && tile(name, href, t(`today-${name}`), t('today-count', { count }));
  const standing = run > 0 ? t('today-run', { count: run }) : t('today-progress');
  const daily = t(isDailyDone ? 'today-daily-done' : 'today-daily-open');
  return (
    <nav class="today-strip" aria-label={t('today-label')}>
      {isCompact && tile('run', pageLink('today'), t('today-label'), standing)}
      {isMerged && dueTile('due', pageLink('today'), due + openings_due)}
      {!isMerged && dueTile('due', wishLink({ mode: 'due' }), due)}
      {!isMerged && dueTile('due-openings', `${pageLink('openings')}?train=due`, openings_due)}
      {next && tile('lesson', lessonLink(next), t('today-lesson'), unitTitle(next))}
      {tile('daily', wishLink({ mode: 'daily' }), t('today-daily'), daily)}
    </nav>
  );
}
