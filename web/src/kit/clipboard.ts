/** The clipboard API is missing over plain HTTP. The old command works there, but in Safari only on a selection. */
function copyBySelecting(text: string): boolean {
  const holder = Object.assign(document.createElement("span"), { textContent: text });
  holder.style.cssText = "position: fixed; top: 0; opacity: 0; -webkit-user-select: text; user-select: text";
  const put = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.body.append(holder);
  document.addEventListener("copy", put);
  getSelection()?.selectAllChildren(holder);
  const copied = document.execCommand("copy");
  getSelection()?.removeAllRanges();
  document.removeEventListener("copy", put);
  holder.remove();
  return copied;
}

/** Call it during a tap. It gives whether the text was copied. */
export async function copy(text: string): Promise<boolean> {
  if (copyBySelecting(text)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
