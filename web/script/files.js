// Files that come in, and downloads.

/** The most that is read of a file; the console has its own, smaller limits. */
const LARGEST_FILE = (16 << 20) + 1;
const picker = element("picker", HTMLInputElement);

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
function download(name, bytes) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
}

/** @param {FileList | null | undefined} files */
async function takeFiles(files) {
  for (const file of [...(files ?? [])]) {
    const bytes = await file
      .slice(0, LARGEST_FILE)
      .arrayBuffer()
      .catch(() => undefined);
    send([bytes ? "file" : "unreadable", file.name], new Uint8Array(bytes ?? new ArrayBuffer(0)));
  }
  picker.value = "";
}
