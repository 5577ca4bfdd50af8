// A string's length and its slices count UTF-16 units, of which an emoji has two. The server counts code points.

export const countCharacters = (text: string) => [...text].length;

/** At most that many code points, ending with a whole letter or emoji. */
export function cut(text: string, most: number): string {
  if (countCharacters(text) <= most) return text;
  const room = [...text].slice(0, Math.max(0, most)).join("").length;
  return text.slice(0, new Intl.Segmenter().segment(text).containing(room)?.index ?? room);
}
