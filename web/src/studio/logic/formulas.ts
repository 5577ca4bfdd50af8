const keyword = /(^| )(if|then|or|and|not|mod|in|some|every|count|iff)( |$)/i;

/** A name as a formula must spell it. */
export function inFormula(name: string) {
  if (/^[\p{L}\p{M}\p{N}_: ]+$/u.test(name) && !keyword.test(name)) return name;
  return name.includes("'") ? `"${name}"` : `'${name}'`;
}

export const unquoted = (name: string) => name.trim().replace(/^(["'])(.*)\1$/, "$2");

/** Such as <person> or <person 2>. */
export const blank = /<([^<>\s=][^<>]*)>/g;

export const blanksIn = (words: string) => Array.from(words.matchAll(blank), ([, name = ""]) => name);
