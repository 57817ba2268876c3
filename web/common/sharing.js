// Hands a file to the phone's share sheet, or where there is none, saves it.

import { save } from "./saving.js";

/** @param {Blob} content @param {string} name @returns {Promise<"shared" | "saved">} */
export async function share(content, name) {
  const files = [new File([content], name, { type: content.type.split(";")[0] })];
  // A computer's sheet has no way to save the file.
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ files })) {
    // Closing the sheet is no failure.
    const failure = await navigator.share({ files }).catch((error) => error.name !== "AbortError");
    if (!failure) return "shared";
  }
  save(content, name);
  return "saved";
}
