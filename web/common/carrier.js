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

/** The home page that opened a night, if one did. @param {number} port @returns {string | null} */
export const homeAddress = (port) => (port ? `http://127.0.0.1:${port}/` : null);

/** The key of a host's page that was given none. @type {string | null} */
export const impliedKey = null;

/** The address of the site that the page is on, if it is on one. @type {string} */
export const ownSite = "";

/** Only the program can take phones, and be stopped. @type {boolean} */
export const isProgram = true;

/** @param {(isPromised: boolean) => unknown} tell hears whether what is stored will stay, and again if that changes */
export async function askToKeepData(tell) {
  tell(true);
}
