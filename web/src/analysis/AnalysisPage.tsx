import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Explained, PositionView } from '#wasm/game';
import { isGame, type StudyView, studyAlong, studyAt } from '#wasm/study';
import { Board } from '../board/Board';
import { asSetUp } from '../board/setup';
import { useStepKeys } from '../board/useStepKeys';
import { positionFromAddress } from '../engine/address';
import type { CallOptions } from '../engine/client';
import { useEngine, useEngineAtRest } from '../engine/useAnswer';
import { placeOf, showInAddress } from '../lib/links';
import { t } from '../lib/messages';
import { useSequel } from '../reason/useSequel';
import { Sidebar } from '../table/Table';
import { AdviceCard } from './AdviceCard';
import { Lines, Steps } from './Lines';
import { type Extras, linkTo } from './link';
import { Paste } from './Paste';
import { Scores } from './Scores';
import { Setup } from './Setup';
import { Tools } from './Tools';
import { useBestLine } from './useBestLine';
import { type ReadGame, useReading } from './useReading';

/** What the user is asking about, in the position `moves`. */
interface Interest {
  moves: string;
  chosen?: number | null;
  hovered?: number | null;
  /** Which finding of the chosen column, or of the position. */
  finding?: number;
}

const EMPTY_BOARD: ReadGame = { moves: '', setup: 0 };

const isHiddenInAddress = (): boolean => new URLSearchParams(location.search).get('hide') === '1';

/** The study at the address's position, with the lines that were kept with it. */
const studyInAddress = (moves: string): StudyView => studyAt(placeOf('lines') ?? '', moves);

const adviceOn = (view: PositionView | null, column: number | null): Explained | undefined =>
  view?.columns.find((each) => each.column === column)?.explained ?? view?.whole;

const readAddress = (options?: CallOptions) => positionFromAddress(isGame, options);

const badLink = (cause: string): string => t('analysis-bad-link', { cause });

/** Reads the address before any board shows, so that none is analysed in its place. */
export function Opening(): JSX.Element {
  const [found, setFound] = useState<ReadGame | null>(null);
  const reader = useReading(setFound, badLink);
  useLayoutEffect(() => reader.read(readAddress), []);

  if (!found && !reader.problem) {
    return <p class="table-alone reason-working">{t('analysis-working')}</p>;
  }
  return <AnalysisPage start={found ?? EMPTY_BOARD} startNotice={reader.problem} />;
}

interface Props {
  /** What the address held when the page was opened. */
  start: ReadGame;
  /** Why it gave no position. */
  startNotice: string;
}

function AnalysisPage({ start, startNotice }: Props): JSX.Element {
  const [study, setStudy] = useState(() => studyInAddress(start.moves));
  // The moves that only build the board are no steps of the study.
  const [setup, setSetup] = useState(start.setup);
  const [hidden, setHidden] = useState(isHiddenInAddress);
  const [form, setForm] = useState<'setup' | 'paste' | null>(null);
  const [notice, setNotice] = useState(startNotice);
  const [lastInterest, setInterest] = useState<Interest>(() => ({
    moves: start.moves,
    chosen: Number(placeOf('column')) || null,
  }));

  const { board, lines } = study;
  const { moves } = board;
  const asked = hidden || form === 'setup' ? null : moves;
  const scores = useEngine('scores', asked);
  const report = useEngine('explain', scores.value ? asked : null);
  const interest = lastInterest.moves === moves ? lastInterest : { moves };
  const { chosen = null, hovered = null, finding = 0 } = interest;
  const column =
    report.value?.columns.find(({ column }) => column === (hovered ?? chosen))?.column ?? null;
  const quick = adviceOn(report.value, column);
  const deep = useEngineAtRest('deepen', quick?.is_shallow ? { moves, column } : null);
  const advice = adviceOn(deep.value, column) ?? quick;
  const shown = (hovered ?? chosen) === chosen ? finding : 0;
  const drawn = advice?.findings[shown]?.board ?? board;
  const [following, follow] = useSequel(`${asked}`);
  const bestLine = useBestLine(setStudy, setNotice);
  const fromHistory = useReading((found) => {
    // A link within the page adds an entry with no lines of its own.
    const isSame = found.moves === moves && placeOf('lines') === null;
    change((now) => (isSame ? { ...now } : studyInAddress(found.moves)));
    setSetup(found.setup);
    setHidden(isHiddenInAddress());
  }, badLink);

  function change(update: (study: StudyView) => StudyView): void {
    bestLine.stop();
    fromHistory.forget();
    setNotice('');
    setStudy(update);
  }

  /** Starts again from another game. The browser's Back button returns to this one. */
  function open(game: ReadGame, extras?: Extras): void {
    const next = studyAt(extras?.lines ?? '', game.moves);
    const hides = hidden || extras?.hidden === true;
    if (next.lines !== lines || game.moves !== moves || game.setup !== setup) {
      showInAddress(linkTo(game.moves, game.setup, hides), {}, 'pushState');
    }
    change(() => next);
    setHidden(hides);
    setSetup(game.setup);
    setForm(null);
    scrollTo(0, 0);
  }

  function openForm(name: 'setup' | 'paste'): void {
    bestLine.stop();
    setForm(name);
  }

  function toggleHidden(): void {
    bestLine.stop();
    setHidden(!hidden);
  }

  const step = (by: number): void =>
    change((now) =>
      studyAlong(now.lines, now.line.moves, Math.max(setup, now.board.moves.length + by)),
    );
  useStepKeys(
    form || following ? null : step,
    (target, tabbed) => tabbed && target.matches('.board-frame *, .scores *'),
  );

  const link = linkTo(moves, setup, hidden);
  // A link that was refused stays in the address bar, to be mended, until the board changes.
  const refused = useRef(startNotice && !start.moves ? study : null);
  useLayoutEffect(() => {
    if (study !== refused.current) showInAddress(link, lines === moves ? {} : { lines });
  }, [link, study]);

  useLayoutEffect(() => {
    const follow = (): void => fromHistory.read(readAddress);
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  });

  if (form === 'setup') return <Setup view={board} onOpen={open} onCancel={() => setForm(null)} />;

  const problem = fromHistory.problem || notice;

  return (
    <>
      <Board
        view={drawn}
        setup={setup}
        controls={!following && <Steps study={study} setup={setup} onStep={step} />}
        onPlay={(played) => change((now) => studyAt(now.lines, moves + played))}
        {...following?.board}
      />
      {board.turn && !following && (
        <Scores
          scene={board.scene}
          scores={scores.value}
          hidden={hidden}
          chosen={chosen}
          onChoose={(next) => setInterest({ moves, chosen: next })}
          onHover={(next) => next === hovered || setInterest({ ...interest, hovered: next })}
        />
      )}
      <Sidebar>
        <p class="analysis-notice" role="alert" data-problem={problem ? '' : undefined}>
          {problem}
        </p>
        {following?.card ?? (
          <AdviceCard
            position={{ moves, setup }}
            scores={scores}
            report={report}
            advice={advice}
            deep={deep}
            column={column}
            cell={board.scene.columns.find((each) => each.column === column)?.landing}
            shown={shown}
            hidden={hidden}
            onShowFinding={(next) => setInterest({ ...interest, finding: next })}
            onFollow={(sequel) => {
              bestLine.stop();
              follow(sequel);
            }}
            onOverview={() => setInterest({ moves })}
            onReveal={() => {
              // This button is about to go, and its twin among the tools stays.
              document
                .querySelector<HTMLElement>('[data-action="hide"]')
                ?.focus({ preventScroll: true });
              toggleHidden();
            }}
          />
        )}
        {!following && (
          <Tools
            picture={{ view: asSetUp(drawn, setup), scores: scores.value }}
            link={linkTo(moves, setup, hidden, lines)}
            line={study.line.moves}
            setup={setup}
            hidden={hidden}
            bestLine={bestLine.state}
            onBestLine={() => (bestLine.state === 'idle' ? bestLine.start(moves) : bestLine.stop())}
            onHide={toggleHidden}
            onSetup={() => openForm('setup')}
            onPaste={() => openForm('paste')}
            onNew={() => open(EMPTY_BOARD)}
          />
        )}
        {!following && (
          <Lines
            study={study}
            setup={setup}
            onGo={(line, ply) => change((now) => studyAlong(now.lines, line, ply))}
          />
        )}
      </Sidebar>
      {form === 'paste' && <Paste onOpen={open} onClose={() => setForm(null)} />}
    </>
  );
}
