/* Volumes for tests, from the keys of the project file. */

#pragma once

#include "document/volume/anim-volume-fill.h"

/* A record called "blast" with the fields in @keys, which are "Key=value" between spaces. */
AnimVolume *make_volume (const char *keys);

/* A project of that one volume. */
AnimSnapshot *make_volume_project (const char *keys);

const AnimVolume *first_volume (const AnimSnapshot *snapshot);

AnimFill *make_fill (const char *keys);
