#include "support/pictured.h"

#include <math.h>

#include "support/marked.h"

AnimArt *
pictured_art_new (const char *drawings)
{
  g_auto (GStrv) split = g_strsplit (drawings, " ", -1);
  AnimArt *art = anim_art_new ();

  for (char **drawing = split; *drawing != NULL; drawing++)
    {
      g_autoptr (AnimImage) image = drawing_to_image (*drawing);

      anim_art_add_image (art, image);
    }
  return art;
}

AnimExport *
pictured_export (const char *format, AnimArt *art, const char *lines, int scale, GError **error)
{
  g_autoptr (AnimSnapshot) base = marked_snapshot_new (lines);
  const AnimRecord *found = anim_snapshot_next (base, &anim_sprite_kind, NULL);
  g_autoptr (AnimDraft) draft = anim_draft_new (base);
  AnimSprite *sprite = anim_draft_edit (draft, found->id);
  g_autoptr (AnimTarget) target = anim_target_new (format);
  g_autoptr (AnimSnapshot) snapshot = NULL;

  anim_record_set (&sprite->record, "File", "/game/s.png", NULL);
  if (art != NULL)
    anim_sprite_set_source (sprite, art, NULL);
  snapshot = anim_draft_finish (draft);

  target->scale = scale;
  anim_record_set (&target->record, "Animation", "a", NULL);
  target->animation.id = marked_find (snapshot, "a")->record.id;
  return anim_export_new (target, snapshot, "/game/p.animproj", NULL, error);
}

AnimImport *
pictured_read (const AnimExport *export)
{
  const AnimBlob *file = export->files->pdata[0];

  g_assert_cmpuint (export->files->len, ==, 1);
  return imported (g_bytes_unref_to_array (g_bytes_ref (file->bytes)));
}

double
pictured_get_delay (const AnimImport *import, int frame)
{
  const AnimAnimation *animation = import->animations->pdata[0];

  if (animation->durations != NULL)
    return anim_animation_get_duration (animation, frame).amount;
  return round (1000 / animation->fps.numerator);
}

void
pictured_assert_delays (const AnimImport *import, const char *delays)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < anim_art_get_n_frames (import->art); i++)
    g_string_append_printf (text, "%s%.0f", i > 0 ? " " : "", pictured_get_delay (import, i));
  g_assert_cmpstr (text->str, ==, delays);
}

gboolean
pictured_has_note (const AnimExport *export, const char *code)
{
  for (guint i = 0; i < export->losses->len; i++)
    if (g_str_equal (((const AnimLoss *) export->losses->pdata[i])->code, code))
      return TRUE;
  return FALSE;
}

void
pictured_assert_art (const AnimImport *import, const AnimArt *art)
{
  g_assert_cmpint (anim_art_get_n_frames (import->art), ==, anim_art_get_n_frames (art));
  for (int i = 0; i < anim_art_get_n_frames (art); i++)
    {
      g_autoptr (AnimImage) found = anim_frame_flatten (anim_art_get_frame (import->art, i), NULL);
      g_autoptr (AnimImage) wanted = anim_frame_flatten (anim_art_get_frame (art, i), NULL);

      g_assert_cmpint (found->width, ==, wanted->width);
      g_assert_cmpmem (found->pixels, found->width * found->height * 4, wanted->pixels,
                       wanted->width * wanted->height * 4);
    }
}
