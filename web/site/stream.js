// Follows the night's state on the site, where the page's own worker has it. It takes `common/stream.js`'s place.

import { addressOf } from "../common/carrier.js";
import { ask, codeOf } from "../common/request.js";
import { news, night } from "../site/messenger.js";

/** @type {typeof import("../common/stream.js").follow} */
export function follow(path, key, hear) {
  let [isAsking, isBehind] = [false, false];
  async function look() {
    isBehind = isAsking;
    if (isAsking) return;
    isAsking = true;
    const heard = await ask(path.replace("events", "state"), key).then(
      (state) => ({ state }),
      (error) => ({ trouble: /** @type {const} */ ("offline"), code: codeOf(error) }),
    );
    isAsking = false;
    if ("code" in heard && ["shelf-missing", "hall-unknown-page"].includes(heard.code)) {
      return location.replace(`${addressOf("night")}?${new URLSearchParams({ gone: night })}`);
    }
    if ("trouble" in heard) setTimeout(look, 2000);
    else if (isBehind) look();
    document.body.classList.toggle("offline", "trouble" in heard);
    hear(heard);
  }
  // A page that slept has missed what the other tabs said.
  const lookIfShown = () => document.hidden || look();
  news.addEventListener("change", look);
  document.addEventListener("visibilitychange", lookIfShown);
  addEventListener("pageshow", lookIfShown);
  look();
  return () => {
    news.removeEventListener("change", look);
    document.removeEventListener("visibilitychange", lookIfShown);
    removeEventListener("pageshow", lookIfShown);
  };
}
