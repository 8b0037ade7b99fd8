import { languageLinks } from './links';

function carryAddress(): void {
  for (const link of languageLinks()) {
    link.search = location.search;
    link.hash = location.hash;
  }
}

/** Makes the link to the other language keep this page's query and fragment. */
export function keepPlaceAcrossLanguages(): void {
  carryAddress();
  // A page changes its address with no event, so the link is renewed before each use of it.
  for (const type of ['pointerover', 'pointerdown', 'focusin', 'contextmenu', 'click']) {
    document.querySelector('.site-header')?.addEventListener(type, carryAddress, { capture: true });
  }
}
