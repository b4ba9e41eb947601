// What builder/offline.py puts at the top of the service worker.
declare const BUILD: string;
/** Each file's hash, by its path. */
declare const FILES: Record<string, string>;
