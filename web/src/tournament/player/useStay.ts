import { useLayoutEffect } from 'preact/hooks';

/** Takes the ways to other pages out of the header. A player there would miss their game. */
export function useStay(isWanted: boolean): void {
  useLayoutEffect(() => {
    if (!isWanted) return;
    const logo = document.querySelector('.site-name');
    const home = logo?.getAttribute('href');
    logo?.removeAttribute('href');
    document.body.classList.add('in-tournament');
    return () => {
      if (home) logo?.setAttribute('href', home);
      document.body.classList.remove('in-tournament');
    };
  }, [isWanted]);
}
