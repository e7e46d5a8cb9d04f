/* The writing half of the godot4 format. docs/targets/godot4.md describes its files. */

#pragma once

#include "formats/anim-export.h"

gboolean anim_godot_write (AnimExport *export, GError **error);
