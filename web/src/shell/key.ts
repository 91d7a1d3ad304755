import { storedText } from './store';

/** The club key, shared by the playground and the editor. It is forgotten when the tab closes. */
export const clubKey = storedText('sessionStorage', 'umpire.key');
