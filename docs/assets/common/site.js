// Where this copy of the edition is. Published, each version has a folder named by its number.

const NUMBERED = /(?<=\/)\d+(\.\w+)+\/$/;

export const ROOT = new URL("../../", import.meta.url).href;
/** The address that all the versions are under, or this copy's own if it stands alone. */
export const SITE = new URL(new URL(ROOT).pathname.replace(NUMBERED, ""), ROOT).href;
/** Empty if this copy stands alone. */
export const VERSION = ROOT.slice(SITE.length, -1);

/** Whether this is the root of any version, or of them all. @param {string} address */
export const isOurs = (address) => address === SITE || address.replace(NUMBERED, "") === SITE;
