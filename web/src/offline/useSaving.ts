import { useEffect, useState } from 'preact/hooks';
import { ask, connect, hasWorkers, upgrade } from './connection';
import type { Problem, Status } from './protocol';

/** `insecure` and `refused` are for good: the address or the browser allows no saving. */
export type Phase = 'checking' | 'insecure' | 'refused' | 'ready' | 'saving' | 'saved' | Problem;

export interface Saving {
  phase: Phase;
  status: Status | null;
  save(): Promise<void>;
}

const isWhole = (status: Status): boolean => status.savedBytes === status.totalBytes;

function firstPhase(): Phase {
  if (hasWorkers) return 'checking';
  return isSecureContext ? 'refused' : 'insecure';
}

let installProblem: Problem = 'network';

function phaseAfter(error: unknown): Phase {
  const isRefused = error instanceof DOMException && /Security|NotSupported/.test(error.name);
  return isRefused ? 'refused' : installProblem;
}

export function useSaving(): Saving {
  const [phase, setPhase] = useState(firstPhase);
  const [status, setStatus] = useState<Status | null>(null);

  async function check(): Promise<void> {
    const found = await ask(await connect(), 'status');
    setStatus(found);
    setPhase(isWhole(found) ? 'saved' : 'ready');
  }

  async function saveAll(): Promise<Phase> {
    const registration = await connect();
    for (;;) {
      const worker = registration.active;
      const reached = await ask(registration, 'save');
      setStatus(reached);
      if (isWhole(reached)) return 'saved';
      if (reached.problem === 'quota') return 'quota';
      if (reached.problem) {
        // The host may have moved on to a new version, whose worker can finish the job.
        await upgrade(registration);
        if (registration.active === worker) return reached.problem;
      }
    }
  }

  async function save(): Promise<void> {
    setPhase('saving');
    // Otherwise the browser may clear the site, stored games and all, when space runs low.
    navigator.storage?.persist?.().catch(() => {});
    setPhase(await saveAll().catch(phaseAfter));
  }

  useEffect(() => {
    if (!hasWorkers) return;
    navigator.serviceWorker.addEventListener('message', ({ data }: MessageEvent<Problem>) => {
      installProblem = data;
      // The cause may come just after the failure.
      setPhase((phase) => (phase === 'network' ? data : phase));
    });
    check().catch((error: unknown) => setPhase(phaseAfter(error)));
  }, []);

  return { phase, status, save };
}
