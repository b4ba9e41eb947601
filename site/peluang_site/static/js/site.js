// Where the site is. Other sites may share the origin, so names in its storage include our path.
export const siteUrl = new URL("../../", import.meta.url);
export const storagePrefix = `peluang.${siteUrl.pathname}:`;
