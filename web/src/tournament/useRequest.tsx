import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Failure } from '../online/requests';
import { failureText } from './requests';

interface Request {
  isBusy: boolean;
  /** Sends a request unless one is under way, and calls `done` if it is accepted. */
  run(send: () => Promise<Failure | null>, done?: () => void): void;
  /** Says why the last was refused. It is always there, so that a screen reader hears it fill. */
  problem: JSX.Element;
}

/** One request at a time, for a form or a row of buttons. */
export function useRequest(explain = failureText): Request {
  const [outcome, setOutcome] = useState<Failure | 'working' | null>(null);
  // Two presses can come before the next drawing.
  const isUnderWay = useRef(false);

  async function run(send: () => Promise<Failure | null>, done?: () => void): Promise<void> {
    if (isUnderWay.current) return;
    isUnderWay.current = true;
    setOutcome('working');
    const failure = await send();
    isUnderWay.current = false;
    setOutcome(failure);
    if (!failure) done?.();
  }

  const failure = outcome === 'working' ? null : outcome;
  const alert = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (failure) alert.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);
  const problem = (
    <p ref={alert} class="form-problem" role="alert" data-problem={failure ?? undefined}>
      {failure && explain(failure)}
    </p>
  );
  return { isBusy: outcome === 'working', run, problem };
}
