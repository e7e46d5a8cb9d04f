/* Which of a folder's pictures belong together: a numbered run, or the files of one sub-folder. */

#pragma once

#include <glib.h>

typedef struct
{
  char *name;        /* may be empty */
  GArray *frames;    /* of int: places among the pictures */
  gboolean numbered; /* otherwise it is one picture, or several with unrelated names */
} AnimPictureRun;

/* The runs of @pictures, which are as an AnimFolder lists them. */
GPtrArray *anim_runs_find (const GPtrArray *pictures);
