// The little of Node.js that run.mjs uses, in place of the large @types/node.
declare module "node:fs" {
  export function readFileSync(path: string, encoding: "utf8"): string;
}

declare module "node:path" {
  export function join(...parts: string[]): string;
}

declare module "node:url" {
  export function pathToFileURL(path: string): { href: string };
}

declare const console: { error(message: string): void };

declare const process: {
  argv: string[];
  exit(status: number): never;
  on(event: "uncaughtException", listener: (error: Error) => void): void;
};
