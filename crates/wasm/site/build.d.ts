// scripts/site/assemble.js gives these their values in offline.js.

/** A hash of all the site's files. */
declare const SITE_BUILD: string;
/** The addresses of those files, relative to the site's folder. */
declare const SITE_FILES: string[];
