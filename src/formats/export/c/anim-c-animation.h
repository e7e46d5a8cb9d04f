/* One animation as the constants of runtime/anim-player.h. */

#pragma once

#include "document/anim-program.h"

typedef struct
{
  const AnimSnapshot *snapshot;
  const AnimPart *part;
  const char *stem;    /* starts the names of its tables */
  const char *regions; /* the name of its sprite's table */
  int next;            /* the number of its Next, or -1 */
} AnimCAnimation;

/* Appends its tables to @tables, and the AnimInfo that points to them to @infos. */
void anim_c_append_animation (GString *tables, GString *infos, const AnimCAnimation *animation);
