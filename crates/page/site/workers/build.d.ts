// ../assemble.js gives these their values in offline.js.

/** A hash of the whole site, which index.html holds too. */
declare const SITE_BUILD: string;
/** The hash of each other file, by its address within the site's folder, as the `integrity` of a request. */
declare const SITE_HASHES: Record<string, string>;
