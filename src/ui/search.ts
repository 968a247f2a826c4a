const plain = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase();

/** A test for text that holds every word of a search, in any letter case and with or without accents. */
export function matcher(search: string): (text: string) => boolean {
  const words = plain(search).split(/\s+/).filter(Boolean);
  return (text) => words.every((word) => plain(text).includes(word));
}
