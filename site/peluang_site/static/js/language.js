// The root page: on to the first of the browser's languages that we have.
const ours = { id: "id", in: "id", ms: "ms", en: "en" };
const language = navigator.languages.map((tag) => ours[tag.toLowerCase().split("-")[0]]).find(Boolean);
location.replace(`${language ?? "en"}/`);
