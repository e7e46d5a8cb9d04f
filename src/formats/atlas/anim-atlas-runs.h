/* What the names of the frames in an atlas from Aseprite say. By default they are "title (layer)
 * #tag 3.aseprite", with the layer and the tag only if the sheet is split by those, but users may
 * give any other format. A *run* is a row of frames whose names differ only in a rising number. */

#pragma once

#include "formats/aseprite/anim-tag-plan.h"
#include "formats/atlas/anim-atlas-reader.h"

typedef struct
{
  int first, count; /* among the atlas's frames */
  char *text;       /* what their names have before the number, less the name of the tag */
  int tag;          /* the index of the tag that their names have, or -1 */
  int shift;        /* added to their numbers, it gives those that they had in Aseprite */
} AnimNameRun;

typedef struct
{
  GArray *runs;           /* of AnimNameRun */
  int *numbers;           /* for each frame; where its name has none, its place in its run */
  gboolean has_extension; /* every name ends as an Aseprite file's does */
  gboolean is_default;    /* and they all have the default format */
  gboolean split_by_tag;  /* some name has "#tag" */
} AnimNameRuns;

/* @tags is an array of AnimTag, which is not empty. There are no runs if the numbers are too large
 * to be those of frames, or the runs and tags too many to compare. */
AnimNameRuns anim_name_runs_find (const AnimAtlasReader *atlas, const GArray *tags);
void anim_name_runs_clear (AnimNameRuns *runs);

/* The last place where @text has @word with no letter or digit beside it, or NULL. */
const char *anim_name_runs_find_word (const char *text, const char *word);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (AnimNameRuns, anim_name_runs_clear)
