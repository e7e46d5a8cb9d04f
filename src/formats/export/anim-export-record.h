/* The record that an output folder keeps of what was exported to it, as one project sees it.
 *
 * Each line says that a project once wrote some content under some name. That stays true whatever
 * happens later, so lines may be lost, repeated or merged from several versions. Names are only
 * ever looked up here: no path to write or remove comes from the record. */

#pragma once

#include "formats/anim-sources.h"

/* Godot, and a sprite that reads a folder, pass over a hidden file. */
#define ANIM_EXPORT_RECORD_NAME ".animeditor-exports"

typedef struct AnimExportRecord AnimExportRecord;

/* One that is missing or can't be read is empty. @folder is resolved. */
AnimExportRecord *
anim_export_record_read (const char *folder, const char *project, AnimSources *sources);
void anim_export_record_free (AnimExportRecord *record);

GBytes *anim_export_record_format (const AnimExportRecord *record);

gboolean anim_export_record_mentions (const AnimExportRecord *record, const char *name);

typedef enum
{
  ANIM_WRITTEN_BY_US = 1 << 0,
  ANIM_WRITTEN_BY_OTHERS = 1 << 1,
} AnimWriters;

/* Which projects wrote @content, which may be NULL, under @name. */
AnimWriters
anim_export_record_find_writers (const AnimExportRecord *record, const char *name, GBytes *content);

/* Notes what is about to be written. A @shared file is one that any project may replace. */
void anim_export_record_add (AnimExportRecord *record,
                             const char *name,
                             GBytes *content,
                             gboolean shared);

/* Gives up this project's claims to @name. */
void anim_export_record_release (AnimExportRecord *record, const char *name);

/* Forgets what the files that were added held before, once they have all been written. */
void anim_export_record_settle (AnimExportRecord *record);
