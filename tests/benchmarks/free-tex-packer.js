// node free-tex-packer.js FOLDER OUTPUT MAX_SIZE
// Packs a folder's PNGs as animeditor-cli does: trimmed, merged, unrotated and with no padding.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";

import packer from "free-tex-packer-core";

const [folder, output, maxSize] = process.argv.slice(2);
const images = readdirSync(folder).map((path) => ({
  path,
  contents: readFileSync(join(folder, path)),
}));
const files = await packer.packAsync(images, {
  width: Number(maxSize),
  height: Number(maxSize),
  allowRotation: false,
  packer: "MaxRectsBin",
  packerMethod: "BottomLeftRule",
});

mkdirSync(output, { recursive: true });
for (const file of files) {
  writeFileSync(join(output, file.name), file.buffer);
}
