// The pictures of a ready-made list, which come as drawings and go on cards like anybody's photos.

import { h } from "../common/dom.js";
import { upload } from "../common/list.js";
import { t } from "../common/words.js";
import { token } from "./api.js";
import { showDrawing } from "./card-design.js";

const [SIDE, MARGIN] = [480, 24];

/** @param {[string, string]} drawing its name and its path */
async function painted([name, path]) {
  const reply = await fetch(`ui/${path}`).catch(() => null);
  if (!reply?.ok) throw new Error(t("library-no-pictures"));
  const svg = await reply.text();
  // Without a size of its own, Firefox paints nothing.
  const image = showDrawing(h("img"), svg.replace("<svg", `<svg width="${SIDE}" height="${SIDE}"`));
  const canvas = h("canvas", { width: SIDE, height: SIDE });
  await image.decode();
  canvas.getContext("2d")?.drawImage(image, MARGIN, MARGIN, SIDE - 2 * MARGIN, SIDE - 2 * MARGIN);
  URL.revokeObjectURL(image.src);
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const { id } = await upload("/api/list/file", token, new File([png], `${name}.png`));
  return { id, name };
}

/** @param {[string, string][]} drawings */
export const picturesOf = (drawings) => Promise.all(drawings.map(painted));
