/** Has the browser save a file. */
export function download(name: string, contents: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Some browsers read the address only after asking where to save.
  window.setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
