import { keepPlaceAcrossLanguages } from '../lib/links';
import { guardDoubleTaps, keepFocus } from '../lib/presses';
import { keepOffline } from '../offline/register';

keepPlaceAcrossLanguages();
guardDoubleTaps();
keepFocus();
keepOffline();
