// How a page reaches the application: here, over HTTP. The site has `site/carrier.js` in this file's place.

/** @param {string} path @param {RequestInit} request */
export function carry(path, request) {
  return fetch(path, request);
}

/** The address of a job's page, or with "", of the first page. @param {string} job */
export function addressOf(job) {
  return `/${job}`;
}

/** @param {HTMLImageElement} image @param {string} path */
export function showPicture(image, path) {
  image.src = path;
}
