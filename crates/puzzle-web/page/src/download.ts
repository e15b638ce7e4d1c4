// Hands a file to the browser to save.

/** Long enough for the browser to have begun reading it. */
const MILLISECONDS_OFFERED = 60_000;

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_OFFERED);
}
