#include "support/mods.h"

#include "formats/anim-open.h"

const char *
mod_write (Scratch *scratch, const char *name, GByteArray *content)
{
  g_autoptr (GByteArray) taken = content;

  return scratch_write (scratch, name, taken->data, taken->len);
}

AnimSnapshot *
mod_open (Scratch *scratch, const char *text)
{
  g_autofree char *whole = g_strconcat ("[Project]\nVersion=1\n", text, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (AnimOpened) opened =
      anim_open (scratch_write (scratch, "mod/p.animproj", whole, -1), NULL, NULL, NULL, &error);

  g_assert_no_error (error);
  return anim_snapshot_ref (opened->snapshot);
}

const AnimSprite *
mod_get_sprite (const AnimSnapshot *snapshot, const char *animation)
{
  return anim_animation_get_sprite (anim_snapshot_find (snapshot, &anim_animation_kind, animation),
                                    snapshot);
}

int
mod_count_frames (const AnimSnapshot *snapshot, const char *animation)
{
  const AnimSprite *sprite = mod_get_sprite (snapshot, animation);

  return sprite != NULL && sprite->art != NULL ? anim_art_get_n_frames (sprite->art) : 0;
}

guint32
mod_get_color (const AnimSnapshot *snapshot, const char *animation)
{
  const guint8 *pixel =
      anim_art_get_frame (mod_get_sprite (snapshot, animation)->art, 0)->image->pixels;

  return (guint32) pixel[0] << 24 | pixel[1] << 16 | pixel[2] << 8 | pixel[3];
}

void
mod_assert_problems (const AnimSnapshot *snapshot, const char *animation, const char *codes)
{
  g_autoptr (GPtrArray) problems = anim_diagnostics_new ();
  g_autoptr (GString) found = g_string_new (NULL);

  anim_check_record (snapshot,
                     animation != NULL
                         ? anim_snapshot_find (snapshot, &anim_animation_kind, animation)
                         : anim_snapshot_get (snapshot, NULL, ANIM_SETTINGS_ID),
                     0, problems);
  for (guint i = 0; i < problems->len; i++)
    g_string_append_printf (found, "%s%s", i > 0 ? " " : "",
                            ((AnimDiagnostic *) problems->pdata[i])->code);
  g_assert_cmpstr (found->str, ==, codes);
}
