// Reads photos, with the site's own copy of the models. It answers what `app/home/photos.rs` does in the program.

import load, { SlipReader } from "./slip-reader.js";

const folder = new URL("../../", location.href).href;
/** Each model's name and size. @type {Promise<[string, number][]>} */
const files = load().then(() => JSON.parse(SlipReader.files()));
/** They outlast the site's versions. Where nothing can be stored, they last as long as this worker. */
const kept = self.caches?.open(`${folder}models`).catch(() => null);

/** @type {SlipReader | null} */
let reader = null;
let bytesFetched = 0;

/** Throws unless both have their checksums. @param {(Blob | undefined)[]} models @param {boolean} isChinese */
async function readerOf(models, isChinese) {
  const bytes = async (/** @type {Blob | undefined} */ own) => new Uint8Array(await new Response(own).arrayBuffer());
  return new SlipReader(await bytes(models[0]), await bytes(models[1]), isChinese);
}

/** @param {boolean} isChinese */
async function keptReader(isChinese) {
  const models = (await files).map(async ([name]) => (await (await kept)?.match(`${folder}models/${name}`))?.blob());
  return readerOf(await Promise.all(models), isChinese).catch(() => {
    throw SlipReader.question(location.host, isChinese);
  });
}

/** @param {string} name */
async function fetchModel(name) {
  const response = await fetch(`${folder}models/${name}`, { cache: "no-store" });
  const pieces = [];
  const stream = /** @type {ReadableStream} */ (response.body).getReader();
  for (let piece = await stream.read(); !piece.done; piece = await stream.read()) {
    pieces.push(piece.value);
    bytesFetched += piece.value.length;
  }
  return new Blob(pieces);
}

/** @param {boolean} isChinese */
async function fetchModels(isChinese) {
  bytesFetched = 0;
  const names = (await files).map(([name]) => name);
  const models = await Promise.all(names.map(fetchModel));
  reader = await readerOf(models, isChinese);
  const keep = async (/** @type {string} */ name, /** @type {number} */ index) =>
    (await kept)?.put(`${folder}models/${name}`, new Response(models[index]));
  await Promise.all(names.map(keep)).catch(() => {});
}

/** Gives JSON, or throws that of a refusal. @param {{ address: string, isChinese: boolean, body: ArrayBuffer }} asked */
async function answer({ address, isChinese, body }) {
  const { pathname, searchParams } = new URL(address, folder);
  const [job, game] = pathname.split("/").slice(3);
  const size = (await files).reduce((sum, [, own]) => sum + own, 0);
  if (job === "progress") return JSON.stringify({ bytes: bytesFetched, size });
  if (job === "fetch") return fetchModels(isChinese).then(() => "null");
  reader = reader ?? (await keptReader(isChinese));
  return reader.read(searchParams.get("name") ?? "", new Uint8Array(body), game, isChinese);
}

addEventListener("message", ({ data, ports: [port] }) =>
  answer(data).then(
    (json) => port.postMessage({ status: 200, json }),
    (refusal) => port.postMessage(typeof refusal === "string" ? { status: 400, json: refusal } : null),
  ),
);
