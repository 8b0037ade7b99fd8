import { startEngine } from '../engine/client';
import { startPage } from '../lib/start';
import { ReviewPage } from '../review/ReviewPage';

for (const link of document.querySelectorAll<HTMLAnchorElement>('.site-language')) {
  link.search = location.search;
}

startEngine();
startPage('review', () => <ReviewPage />);
