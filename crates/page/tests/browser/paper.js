// Reading a printed PDF.

import { execFileSync } from "node:child_process";

export const textOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf }).toString();

/** What a decoder reads in a PNG picture. */
export function qrCodeIn(picture) {
  return execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", "png:-"], { input: picture })
    .toString()
    .trim();
}

/** What it reads on the first page, at the resolution of a poor printer. */
export function qrCodeOf(pdf) {
  return qrCodeIn(execFileSync("pdftoppm", ["-r", "200", "-l", "1", "-png"], { input: pdf }));
}
