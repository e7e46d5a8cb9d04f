/* The state of reading a project file, for the reading of its groups and that of its keys. */

#pragma once

#include "core/anim-error.h"
#include "formats/project/anim-lines.h"
#include "formats/project/anim-project-file.h"

typedef struct
{
  char *folder;
  AnimDraft *draft;
  AnimLine line;
  GPtrArray *faults, *notes;
  int version;
  const char *original; /* the whole text, since reading lines changes it */
  AnimError failure;
  gboolean stopped;

  GHashTable *groups; /* the line of each header so far */
  int n_animations;
  int settings_line, version_line;
  GString *file_end;

  /* The group being read. */
  int header_line;    /* 0 before the first */
  AnimRecord *record; /* NULL when the group is unknown or faulty */
  GString *layout;
  int field_lines[64];
  GHashTable *other_keys; /* the line of each member and unknown key */

  /* The comments since the last key or header, and where the first blank line came among them. */
  GString *comments;
  gssize gap;
} AnimReader;

void anim_reader_fault (AnimReader *reader, int line, const char *format, ...) G_GNUC_PRINTF (3, 4);

/* Stops reading, and drops the faults so far, which may not be faults or no longer matter. */
void anim_reader_refuse (AnimReader *reader, AnimError failure);

/* Keeps the waiting comments in front of the current line, in the layout of its group. */
void anim_reader_keep_piece (AnimReader *reader, int place, const char *name);

/* Takes @name, and returns whether it is new to @seen. If not, the current line is a fault. */
gboolean anim_reader_note_first (AnimReader *reader, GHashTable *seen, char *name);

void anim_reader_read_key (AnimReader *reader);

/* Gives the key or group on the current line a name that is free, if it is a game's own in Version
 * 1 and has a meaning in Version 2. Returns the new name, which the line borrows, or NULL. */
char *anim_reader_migrate_line (AnimReader *reader);

/* Brings the record of the group that has just been read up to this version. */
void anim_reader_migrate_record (AnimReader *reader);
