/* The options of `export`: what it is asked to do, and the keys of a target. */

#pragma once

#include "document/anim-target.h"

typedef struct
{
  char *format_id, *output, *name_to_save;
  GStrv names;
  gboolean on_save, check, watch;
} AnimExportRequest;

/* Parsing the options fills in the request. */
extern AnimExportRequest anim_export_request;
extern const GOptionEntry anim_export_options[];

/* Sets the keys that were given. Fails for a value that a key can't take. */
gboolean anim_export_options_apply (AnimTarget *target, GError **error);

/* Adds a warning to @notes for each option that was given and that @target's format ignores. */
void anim_export_options_note_unused (const AnimTarget *target, GPtrArray *notes);
