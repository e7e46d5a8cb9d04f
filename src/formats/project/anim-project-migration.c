/* Version 1 let a game keep keys and groups of its own under any name that had no meaning then.
 * Version 2 gives some of those names one, so the game's are kept under other names. It also reads
 * more of a folder, so a sprite of Version 1 is held to the files that were its frames. */

#include "formats/project/anim-project-reader-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "document/anim-animation.h"
#include "document/anim-settings.h"
#include "document/anim-target.h"
#include "formats/anim-format.h"
#include "io/anim-disk.h"

#define PREFIX "X-"

static const char *const new_groups[] = { "Character", "Facing", "Skin", "Sound", NULL };

static const struct
{
  const AnimKind *kind;
  const char *const *words;
} new_keys[] = {
  { &anim_settings_kind, (const char *[]){ "Key", NULL } },
  { &anim_sprite_kind, (const char *[]){ "Recolour", "Pictures", "WholePivot", NULL } },
  { &anim_target_kind, (const char *[]){ "Characters", "Facing", "Input", "Length",
                                         "SeparateHurtBoxes", "Skins", "UsedOnly", NULL } },
  { &anim_animation_kind,
    (const char *[]){ "Drawings", "Moved",      "Missing", "Review",     "Facing",
                      "Mirrored", "Priority",   "Buffer",  "Cancel",     "NextOneOf",
                      "Attach",   "ExpireAnim", "Bouncer", "IsMeteor",   "BuildingSlot",
                      "Count",    "Stride",     "Faces",   "DemandLoad", NULL } },
};

/* Whether the first word of @name is one of @words, in any letter case. */
static gboolean
starts_with_word (const char *name, const char *const *words)
{
  gsize length = strcspn (name, " \t");

  for (; *words != NULL; words++)
    if (g_ascii_strncasecmp (name, *words, length) == 0 && (*words)[length] == '\0')
      return TRUE;
  return FALSE;
}

static gboolean
has_new_meaning (const AnimReader *reader)
{
  const AnimKind *kind = reader->record != NULL ? reader->record->kind : NULL;

  if (reader->line.kind == ANIM_LINE_HEADER)
    return starts_with_word (reader->line.name, new_groups);
  for (gsize i = 0; reader->line.kind == ANIM_LINE_KEY && i < G_N_ELEMENTS (new_keys); i++)
    if (new_keys[i].kind == kind)
      return starts_with_word (reader->line.name, new_keys[i].words);
  return FALSE;
}

char *
anim_reader_migrate_line (AnimReader *reader)
{
  AnimLine *line = &reader->line;
  GString *name;

  if (reader->version != 1 || !has_new_meaning (reader))
    return NULL;

  name = g_string_new (line->name);
  do
    g_string_prepend (name, PREFIX);
  while (strstr (reader->original, name->str) != NULL);

  anim_diagnostics_add (reader->notes, ANIM_SEVERITY_NOTE, "migrated",
                        line->kind == ANIM_LINE_HEADER
                            ? _ ("[%s] has a meaning from Version 2 on, so it is saved as [%s]")
                            : _ ("“%s” has a meaning from Version 2 on, so it is saved as “%s”"),
                        line->name, name->str)
      ->line = line->number;
  line->name = name->str;
  return g_string_free (name, FALSE);
}

/* The project may be saved while the folder is away, and is then of Version 1 no longer. */
static gboolean
may_be_folder (const char *path)
{
  return anim_disk_exists (path) ? anim_disk_is_folder (path)
                                 : anim_formats_measure_suffix (path, 0) == 0;
}

void
anim_reader_migrate_record (AnimReader *reader)
{
  AnimSprite *sprite = (AnimSprite *) reader->record;

  if (reader->version == 1 && sprite != NULL && sprite->record.kind == &anim_sprite_kind &&
      sprite->file != NULL && may_be_folder (sprite->file))
    anim_record_set_field (&sprite->record, ANIM_SPRITE_FIELD (PICTURES), NULL,
                           "*.png;*.apng;*.gif;*.webp;*.ase;*.aseprite", NULL);
}
