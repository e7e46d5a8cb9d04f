// Compares the pictures that an engine left in a folder with those of looks.tsv.
// Usage: node compare-looks.js DIR [ID...]

import { join } from "node:path";
import { readPicture } from "./pictures.js";
import { checkLook, looks } from "./scenes.js";

const [directory, ...chosen] = process.argv.slice(2);
const ids = chosen.length > 0 ? chosen : looks.map((look) => look.id);

for (const id of ids) checkLook(id, readPicture(join(directory, `${id}.png`)));
console.log(`${ids.length} looks match the art`);
