const MOST_LETTERS = 60;

/** A safe name for a download, from a name in any script: `Mira Thornfield` gives `mira-thornfield.json`. */
export function fileNameFor(name: string, fallback: string, ending = '.json'): string {
  const words =
    name
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return (Array.from(words.join('-')).slice(0, MOST_LETTERS).join('') || fallback) + ending;
}
