declare global {
  interface Window {
    /** Translates what is new on the page, and gives any translations whose originals have changed since. */
    translatePage: () => string[];
  }
}

/**
 * Runs in the page. As Chrome's translator does, it joins neighbouring text nodes and puts nested <font> elements
 * in their place. The words stay English, so that tests can still read them.
 */
export function installTranslator() {
  let translations: { font: Element; originals: Text[]; words: string }[] = [];
  const wordsOf = (texts: Text[]) => texts.map(({ data }) => data).join("");

  function translate(first: Text) {
    const originals = [first];
    for (let next = first.nextSibling; next instanceof Text; next = first.nextSibling) {
      originals.push(next);
      first.appendData(next.data);
      next.remove();
    }
    const font = document.createElement("font");
    font.append(Object.assign(document.createElement("font"), { textContent: first.data }));
    first.replaceWith(font);
    translations.push({ font, originals, words: wordsOf(originals) });
  }

  window.translatePage = () => {
    translations = translations.filter(({ font }) => font.isConnected);
    const stale = translations.filter(({ originals, words }) => wordsOf(originals) !== words);
    for (const element of document.body.querySelectorAll(
      ":not(font, textarea, option, noscript, style, svg *)",
    ))
      for (const node of [...element.childNodes])
        if (node instanceof Text && node.isConnected && node.data.trim()) translate(node);
    return stale.map(({ font }) => font.textContent ?? "");
  };
}
