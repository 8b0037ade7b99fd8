// A stand-in for the device's voices, which the tests' browser lacks.

import type { Page } from '@playwright/test';

export const voice = (lang: string, localService: boolean) => ({
  lang,
  localService,
  voiceURI: `${lang} ${localService ? 'local' : 'remote'}`,
});

const VOICES = ['ko_KR', 'en-US'].flatMap((lang) => [voice(lang, false), voice(lang, true)]);

/** Each utterance starts at once, and goes on until it is cancelled. */
export const addVoices = (page: Page, voices = VOICES) =>
  page.addInitScript((voices) => {
    window.voices = voices;
    window.said = [];
    window.SpeechSynthesisUtterance = class extends EventTarget {
      constructor(text) {
        super();
        this.text = text;
      }
    };
    const synthesis = {
      getVoices: () => window.voices,
      speak(utterance) {
        if (!utterance.text) return;
        window.said.push([utterance.voice.voiceURI, utterance.text]);
        window.speaking = utterance;
        queueMicrotask(() => utterance.dispatchEvent(new Event('start')));
      },
      cancel() {
        window.speaking = null;
      },
    };
    Object.defineProperty(window, 'speechSynthesis', { value: synthesis });
  }, voices);

/** What this page has spoken, each text after its voice. */
export const said = (page: Page) => page.evaluate(() => window.said);
