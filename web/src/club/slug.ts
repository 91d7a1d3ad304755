const MOST_LENGTH = 64;
/** Leaves room for a number, and keeps an address readable. */
const USUAL_LENGTH = 40;

/** For а to я, in order. */
const LATIN = 'a,b,v,g,d,e,zh,z,i,y,k,l,m,n,o,p,r,s,t,u,f,kh,ts,ch,sh,shch,,y,,e,yu,ya'.split(',');

export const isSlug = (text: string): boolean => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(text) && text.length <= MOST_LENGTH;

/** "Зимняя лига" gives `zimnyaya-liga`. Empty if the title has no letter or digit that can be spelled. */
export function slugOf(title: string): string {
  const words = title
    .toLowerCase()
    .replace(/[а-яё]/g, (letter) => LATIN[letter.charCodeAt(0) - 'а'.charCodeAt(0)] ?? 'e')
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .match(/[a-z0-9]+/g);
  const whole = (words ?? []).join('-');
  if (whole.length <= USUAL_LENGTH) return whole;
  return whole
    .slice(0, USUAL_LENGTH + 1)
    .replace(/-[^-]*$/, '')
    .slice(0, USUAL_LENGTH);
}

/** The slug, or the first of `slug-2`, `slug-3` and so on that is free. */
export function freeSlug(slug: string, taken: readonly string[]): string {
  let free = slug;
  for (let number = 2; taken.includes(free); number++) free = `${slug}-${number}`;
  return free;
}
