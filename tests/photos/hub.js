// A stand-in for the hub that publishes the models.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { basename, join } from "node:path";

/** `.ci/models` fills such a folder. */
export const MODELS = process.env.MODELS;
export const NEEDS_MODELS = { skip: !MODELS && "set MODELS to a folder with the two models" };

/** Programs that are started from now on fetch from it. `change` may rewrite a file. */
export async function standInHub(test) {
  const hub = { asked: [], change: (bytes) => bytes };
  const server = createServer(async ({ url }, response) => {
    hub.asked.push(url);
    response.end(hub.change(await readFile(join(MODELS, basename(url)))));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  test.after(() => server.close());
  process.env.DRAWHALL_MODEL_HUB = `http://127.0.0.1:${server.address().port}`;
  return hub;
}
