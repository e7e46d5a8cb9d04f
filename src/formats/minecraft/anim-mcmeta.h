/* Minecraft Java Edition's animated textures: NAME.png and NAME.png.mcmeta for each animation. */

#pragma once

#include "formats/export/anim-cel-list.h"

gboolean anim_mcmeta_write (AnimExport *export, GError **error);
