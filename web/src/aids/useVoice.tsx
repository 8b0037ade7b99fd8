import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../lib/messages';
import { useStored } from '../lib/stored';
import { AIDS } from './chosen';
import { spoken, voiceFor } from './speech';

const LANGUAGE = document.documentElement.lang;
/** A little slower than usual, for a child. */
const RATE = 0.9;
/** Voices may load late, and Safari 15 has no event for that. */
const LOOK_AGAIN_MS = [250, 1000, 3000];

/** An app's own browser may have none. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

function useLocalVoice(): SpeechSynthesisVoice | undefined {
  const find = (): SpeechSynthesisVoice | undefined =>
    voiceFor(synthesis?.getVoices() ?? [], LANGUAGE);
  const [voice, setVoice] = useState(find);
  useLayoutEffect(() => {
    if (!synthesis) return;
    const look = (): void => setVoice(find());
    synthesis.onvoiceschanged = look;
    const timers = LOOK_AGAIN_MS.map((ms) => setTimeout(look, ms));
    return () => {
      synthesis.onvoiceschanged = null;
      for (const timer of timers) clearTimeout(timer);
    };
  }, []);
  return voice;
}

function utter(text: string, voice: SpeechSynthesisVoice): SpeechSynthesisUtterance {
  // Android goes by the language, and not by the voice.
  const lang = voice.lang.replace(/_/g, '-');
  return Object.assign(new SpeechSynthesisUtterance(text), { voice, lang, rate: RATE });
}

// biome-ignore lint/performance/useDomNodeTextContent: its line breaks become pauses
const cardWords = (): string => document.querySelector<HTMLElement>('.talk-words')?.innerText ?? '';

/**
 * Reads the page's card aloud, and returns the button for a board's `controls`, if there is a voice.
 * After one press it reads all new words by itself, unless they are `isOldNews`, until it is stopped.
 */
export function useVoice(isOldNews = false): JSX.Element | null {
  const aids = useStored(AIDS);
  const { aloud } = aids.value;
  const voice = useLocalVoice();
  const [isSpeaking, setIsSpeaking] = useState(false);
  const current = useRef<SpeechSynthesisUtterance | null>(null);
  const lastWords = useRef('');

  function hush(): void {
    if (current.current) synthesis?.cancel();
    current.current = null;
    setIsSpeaking(false);
  }

  function read(): void {
    hush();
    if (!voice) return;
    lastWords.current = cardWords();
    const utterance = utter(spoken(lastWords.current, LANGUAGE), voice);
    // A browser may refuse in silence, so only the start shows that it speaks.
    for (const type of ['start', 'end', 'error']) {
      utterance.addEventListener(type, () => {
        if (current.current === utterance) setIsSpeaking(type === 'start');
      });
    }
    current.current = utterance;
    synthesis?.speak(utterance);
  }

  useLayoutEffect(() => {
    if (!aloud || !voice || cardWords() === lastWords.current) return;
    lastWords.current = cardWords();
    if (isOldNews) hush();
    else read();
  });

  useLayoutEffect(() => {
    if (!aloud || !voice) return;
    // An iPhone speaks on a page only after something was spoken during a press.
    const wake = (): void => synthesis?.speak(utter('', voice));
    addEventListener('click', wake, { capture: true, once: true });
    addEventListener('pagehide', hush);
    return () => {
      removeEventListener('click', wake, true);
      removeEventListener('pagehide', hush);
    };
  }, [aloud, voice]);

  useLayoutEffect(() => hush, []);

  function toggle(): void {
    aids.update((now) => ({ ...now, aloud: !isSpeaking }));
    if (isSpeaking) hush();
    else read();
  }

  if (!voice) return null;
  const label = t(isSpeaking ? 'test-voice-stop' : 'test-voice-read');
  return (
    <button
      type="button"
      class="voice"
      aria-label={label}
      title={label}
      data-action="voice"
      data-aloud={aloud ? '' : undefined}
      data-once=""
      onClick={toggle}
    >
      <svg viewBox="0 0 32 32" aria-hidden="true">
        <path d="M9 3h14q7 0 7 7v8q0 7-7 7h-9l-7 5v-5.2q-5-1-5-6.8v-8q0-7 7-7z" />
        <path d={isSpeaking ? 'M12 10h8v8h-8z' : 'M13 9l8 5-8 5z'} />
      </svg>
    </button>
  );
}
