// A static host for the site, which knows nothing of it and keeps it under a sub-path.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

const SUB_PATH = "/some/folder/";
const KINDS = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".wasm": "application/wasm",
};

const zipped = new Map();

/** `asked` lists each request, with the bytes that were sent for it. `change` may rewrite a file, and `results`
 * may name a folder of them. */
export async function hostSite(folder, port = 0) {
  const host = { asked: [], change: (file, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://host");
    const file = pathname.slice(SUB_PATH.length) || "index.html";
    const path = file.startsWith("results/") && host.results ? join(host.results, file.slice(8)) : join(folder, file);
    const stored = pathname.startsWith(SUB_PATH) && (await readFile(path).catch(() => null));
    const bytes = stored && host.change(file, stored);
    if (bytes && !zipped.get(file)?.bytes.equals(bytes))
      zipped.set(file, { bytes, sent: gzipSync(bytes, { level: host.isZipping ? 6 : 0 }) });
    const sent = bytes ? zipped.get(file).sent : Buffer.alloc(0);
    host.asked.push({ method: request.method, file, bytes: sent.length });
    await host.delay?.(sent.length);
    const headers = { "content-type": KINDS[extname(file)] ?? "application/octet-stream", "content-encoding": "gzip" };
    response.writeHead(bytes ? 200 : 404, bytes ? headers : {}).end(sent);
  }).listen(port, "127.0.0.1");
  await once(server, "listening");
  const stop = () => [server.close(), server.closeAllConnections()];
  return Object.assign(host, { address: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, stop });
}
