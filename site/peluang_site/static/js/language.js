// The root page: on to the first of the browser's languages that we have.

// Our folder for each language code. "in" is the old code for Indonesian.
const FOLDERS = new Map([
  ["id", "id"],
  ["in", "id"],
  ["ms", "ms"],
  ["en", "en"],
]);

function preferredFolder() {
  for (const tag of navigator.languages) {
    const [code] = tag.toLowerCase().split("-");
    const folder = FOLDERS.get(code);
    if (folder) return folder;
  }
  return "en";
}

location.replace(`${preferredFolder()}/`);
