/* What a record remembers of its group in the project file, besides values: line numbers, and
 * the comments and unknown keys that a save must put back. It is kept in AnimRecord.layout. */

#pragma once

#include "document/anim-record.h"

/* Where a piece stands. Places from 0 up are the fields, by their row in the table. */
enum
{
  ANIM_PLACE_HEADER = -1,
  ANIM_PLACE_VERSION = -2,
  ANIM_PLACE_UNKNOWN_KEY = -3,
  ANIM_PLACE_GROUP_END = -4,
  ANIM_PLACE_FILE_END = -5, /* unknown groups and last comments, which the settings carry */
};

typedef struct
{
  int place;
  int line;
  const char *name; /* of a family's member, or of an unknown key or group; otherwise empty */
  const char *text; /* whole lines to write as they are, in front of the key if it is known */
} AnimPiece;

void anim_layout_append (GString *layout, AnimPiece piece);

/* Steps through a record's pieces in the order of the file, from a @position of 0. */
gboolean anim_layout_next (const AnimRecord *record, gsize *position, AnimPiece *piece);
