#include "formats/export/anim-export-sounds.h"

#include <glib/gi18n.h>

#include "formats/anim-sound-file.h"

/* These end or escape a URL's path or a string. */
#define UNSAFE_IN_URL "#%@&+'\"`$\\?"

static void
add_sound (AnimExport *export, const AnimSound *sound)
{
  g_autofree char *wanted = g_strconcat (export->name, "-sound-", sound->record.name, NULL);
  g_autofree char *stem = NULL;
  g_autoptr (GError) error = NULL;
  const char *suffix;
  GBytes *bytes = anim_sound_file_read (sound->file, &suffix, export->job, &error);

  if (bytes == NULL)
    {
      anim_export_note (export, sound, "lost-sound-file", _ ("A sound is left out (%s)"),
                        error->message);
      return;
    }

  stem = anim_export_pick_stem (export, g_strdelimit (wanted, UNSAFE_IN_URL, '_'));
  anim_export_add_file (export, bytes, "%s.%s", stem, suffix);
  g_array_append_vals (
      export->sounds,
      &(AnimExportedSound){ sound->record.name,
                            ((AnimBlob *) export->files->pdata[export->files->len - 1])->name,
                            bytes },
      1);
}

void
anim_export_take_sounds (AnimExport *export)
{
  g_autoptr (GHashTable) events = g_hash_table_new (g_str_hash, g_str_equal);
  const AnimSound *sound = NULL;

  for (guint i = 0; i < export->animations->len; i++)
    anim_add_event_names (events, export->animations->pdata[i]);

  while ((sound = anim_snapshot_next (export->source, &anim_sound_kind, sound)) != NULL)
    if (!g_hash_table_contains (events, sound->record.name))
      continue;
    else if (export->format->holds & ANIM_HOLDS_SOUNDS)
      add_sound (export, sound);
    else if (export->format->holds & ANIM_HOLDS_ANIMATIONS)
      anim_export_note (export, sound, "lost-sounds", _ ("Sounds are left out"));
}
