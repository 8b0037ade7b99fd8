import { keepPlaceAcrossLanguages } from '../lib/language';
import { keepOffline } from '../offline/register';

keepPlaceAcrossLanguages();
keepOffline();
