// Turns what a word processor puts on the clipboard into a work's own markup.

import TurndownService from "turndown";

const isBold = ({ nodeName, style }: HTMLElement) =>
  style.fontWeight ? /^(bold|[6-9]00)$/.test(style.fontWeight) : /^(B|STRONG)$/.test(nodeName);

const isItalic = ({ nodeName, style }: HTMLElement) =>
  style.fontStyle ? style.fontStyle === "italic" : /^(I|EM)$/.test(nodeName);

const oneLine = (text: string) => text.trim().replace(/\s*\n\s*/g, " ");

/** Without `blocks`, as in Whispers, a heading or a quotation is a plain paragraph. */
export function proseFromHtml(html: string, blocks: boolean): string {
  const service = new TurndownService({ br: "", hr: "* * *" });
  service.escape = (text) => text.replace(/[\\*{]|\[(?=[^\]]*\]\()/g, "\\$&");
  const rule = (
    name: string,
    filter: TurndownService.Filter,
    replacement: TurndownService.ReplacementFunction,
  ) => service.addRule(name, { filter, replacement });
  const marked = (mark: string) => (text: string) => `\n\n${blocks ? mark : ""}${oneLine(text)}\n\n`;

  rule("unwanted", ["style", "script", "title", "img"], () => "");
  rule("plain", ["a", "code"], (text) => text);
  rule("heading", ["h1", "h2", "h3", "h4", "h5", "h6"], marked("# "));
  rule("quotation", "blockquote", marked("> "));
  rule("item", "li", (text) => `- ${oneLine(text)}\n`);
  rule("cell", ["td", "th"], (text) => ` ${oneLine(text)} ${blocks ? "|" : ""}`);
  rule("row", "tr", (text) => (blocks ? `|${text}\n` : `\n\n${oneLine(text)}\n\n`));
  // Google Docs wraps everything in a <b> that is not bold, and marks emphasis on spans.
  rule("emphasis", ["b", "strong", "i", "em", "span"], (text, node) => {
    if (!text.trim() || text.includes("\n")) return text;
    const stars = (isBold(node) ? "**" : "") + (isItalic(node) ? "*" : "");
    return stars + text + stars;
  });
  return service
    .turndown(html)
    .replaceAll("\u00a0", " ")
    .replaceAll("****", "")
    .replace(/^[·•] +/gm, "- ")
    .replace(/ +$/gm, "")
    .replace(/\n{3,}/g, "\n\n");
}
