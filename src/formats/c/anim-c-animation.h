/* One animation as the constants of runtime/anim-player.h. */

#pragma once

#include <glib.h>

#include "runtime/anim-player.h"

typedef struct
{
  AnimInfo info;       /* with the number of its Next filled in */
  const char *stem;    /* starts the names of its tables */
  const char *regions; /* the name of its sprite's table */
} AnimCAnimation;

/* Appends its tables to @tables, and the AnimInfo that points to them to @infos. */
void anim_c_append_animation (GString *tables, GString *infos, const AnimCAnimation *animation);
